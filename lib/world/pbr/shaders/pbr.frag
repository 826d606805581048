uniform float alphaCutoff;

out vec4 fragmentColor;

// Stacks the layers as glTF does: sheen lies over the base, and the clear coat over both and over emission.
vec3 lightLeaving(vec3 base) {
    Surface s = surfaceHere(base);
    Layers layers = environmentLight(s, lightBehind(s));
    if (hasLights) addPunctualLights(s, layers);

    vec3 inside = layers.diffuse;
    if (transmits) inside = mix(inside, layers.transmitted * transmittanceHere(), transmissionHere());
    vec3 light = s.diffuse * inside + layers.specular;
    if (hasSheen) light = light * (1.0 - largest(s.sheen) * sheenAlbedo(s)) + s.sheen * layers.sheen;
    light += emissionHere();
    if (hasClearcoat)
        light = mix(light, layers.coat, s.coat * schlick(kPlainReflectance, 1.0, saturate(dot(s.coatNormal, s.toEye))));
    return light;
}

// As OpenGL's fixed function does it, so that the rest of a world fades alike.
vec3 fogged(vec3 shown) {
    if (fogMode == 0) return shown;
    float start = dailies.fogStartEndDensity.x, end = dailies.fogStartEndDensity.y, depth = abs(position.z);
    float haze = depth * dailies.fogStartEndDensity.z;
    float visibility = fogMode == 1 ? (end - depth) * (end == start ? 1.0 : 1.0 / (end - start))
                                    : exp(fogMode == 2 ? -haze : -haze * haze);
    return mix(dailies.fogColor, shown, saturate(visibility));
}

void main() {
    vec4 base = baseColorHere();
    vec3 linear = isUnlit ? min(base.rgb + emissionHere(), 1.0) : toneMap(max(lightLeaving(base.rgb), 0.0));
    fragmentColor = vec4(fogged(encodeSrgb(linear)), blends ? base.a : 1.0);
    if (masks && base.a < alphaCutoff) discard;
}
