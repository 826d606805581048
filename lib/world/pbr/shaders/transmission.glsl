// What shows through glass: the picture drawn so far, bent, blurred and absorbed.

uniform float transmission, thickness, attenuationDistance;
uniform vec3 attenuationColor;
uniform sampler2D transmissionMap, thicknessMap, backdrop;

// A material with the index of air bends nothing, however rough it is.
float blurOf(Surface s) { return s.roughness * (ior == 0.0 ? 1.0 : saturate(2.0 * ior - 2.0)); }

float transmissionHere() { return saturate(transmission) * dataOf(transmissionMap, transmissionMapAt).r; }

float depthHere() { return hasVolume ? thickness * dailies.scale * dataOf(thicknessMap, thicknessMapAt).g : 0.0; }

vec3 transmittanceHere() {
    return hasVolume ? pow(max(attenuationColor, 1e-6), vec3(depthHere() / max(attenuationDistance, 1e-12))) : vec3(1.0);
}

vec3 lightBehind(Surface s) {
    vec3 exit = position + refract(-s.toEye, s.normal, ior == 0.0 ? 0.0 : 1.0 / ior) * depthHere();
    vec4 clip = dailies.projection * vec4(exit, 1.0);
    vec2 at = clamp(clip.xy / max(clip.w, 1e-12), -1.0, 1.0) * dailies.backdropWindow.xy + dailies.backdropWindow.zw;

    // One sample of a small mip level would show its squares, so four are taken around the place.
    vec2 size = vec2(textureSize(backdrop, 0));
    float level = max(log2(2.0 * dailies.backdropWindow.x * size.x) * blurOf(s) - 0.5, 0.0);
    vec2 reach = 0.5 * (exp2(level) - 1.0) / size, across = vec2(reach.x, -reach.y);
    vec4 seen = textureLod(backdrop, at + reach, level);
    if (level > 0.0)
        seen = 0.25 * (seen + textureLod(backdrop, at - reach, level) + textureLod(backdrop, at + across, level) +
                       textureLod(backdrop, at - across, level));
    // Where the background is transparent, glass shows the room.
    return mix(undoToneMap(decodeSrgb(seen.rgb)), kRoom * dailies.environment, dailies.backdropFill * (1.0 - seen.a));
}
