// From a glTF material's factors and maps to the surface at one pixel.

in vec3 position, normal;
in vec4 tangent, color;
in vec2 coordinates[kMostCoordinates];

uniform vec4 baseColor;
uniform vec3 emissive, specularColor, sheenColor;
uniform float metallic, roughness, glossiness, normalScale, occlusionStrength, emissiveStrength, ior, specular;
uniform float sheenRoughness, clearcoat, clearcoatRoughness, clearcoatNormalScale;
uniform sampler2D baseColorMap, metallicRoughnessMap, normalMap, occlusionMap, emissiveMap, specularMap;
uniform sampler2D specularColorMap, sheenColorMap, sheenRoughnessMap;
uniform sampler2D clearcoatMap, clearcoatRoughnessMap, clearcoatNormalMap;

struct Surface {
    vec3 normal, toEye;
    float facing;  // The cosine between those two.
    vec3 diffuse;
    vec3 f0;  // The reflectance head on, and at a grazing angle.
    float f90;
    float dielectricF0, dielectricF90;  // The same for the layer that lies over the diffuse one.
    float roughness, occlusion;
    vec3 sheen;
    float sheenRoughness;
    vec3 coatNormal;
    float coat, coatRoughness;
};

// A map that the material lacks is white.
vec4 dataOf(sampler2D map, int at) { return at == kNoMap ? vec4(1.0) : texture(map, coordinates[at]); }

vec4 decoded(vec4 texel) { return vec4(decodeSrgb(texel.rgb), texel.a); }

vec4 colorOf(sampler2D map, int at) { return at == kNoMap ? vec4(1.0) : decoded(dataOf(map, at)); }

// The sampler mixes encoded texels, which shows where a small map is much enlarged. There they are mixed as light.
vec4 colorOf(sampler2D map, int at, bool isSmall) {
    vec4 result = colorOf(map, at);
    if (isSmall) {
        vec2 size = vec2(textureSize(map, 0)), place = coordinates[at] * size - 0.5, share = fract(place);
        vec2 low = (floor(place) + 0.5) / size, high = low + 1.0 / size, change = fwidth(place);
        vec4 first = mix(decoded(textureLod(map, low, 0.0)), decoded(textureLod(map, vec2(high.x, low.y), 0.0)), share.x);
        vec4 second = mix(decoded(textureLod(map, vec2(low.x, high.y), 0.0)), decoded(textureLod(map, high, 0.0)), share.x);
        if (max(change.x, change.y) < 1.0) result = mix(first, second, share.y);
    }
    return result;
}

// The normal of the triangle's front side, bent by a normal map.
vec3 bentNormal(vec3 front, sampler2D map, int at, float scale) {
    if (at == kNoMap) return front;
    vec3 right, up;
    if (hasTangents) {
        right = tangent.xyz;
        up = cross(front, right) * tangent.w;
    } else {
        // The tangent is the way in which u grows. A map's up is the way in which v falls.
        vec2 uvAcross = dFdx(coordinates[at]), uvUp = dFdy(coordinates[at]);
        float turn = sign(uvAcross.x * uvUp.y - uvUp.x * uvAcross.y);
        right = (dFdx(position) * uvUp.y - dFdy(position) * uvAcross.y) * turn;
        right = unit(right - front * dot(front, right));
        up = cross(front, right);
        up *= sign(dot(up, dFdx(position) * uvUp.x - dFdy(position) * uvAcross.x)) * turn;
    }
    vec3 bent = dataOf(map, at).xyz * 2.0 - 1.0;
    return unit((right * bent.x + up * bent.y) * scale + front * bent.z);
}

vec4 baseColorHere() {
    return baseColor * colorOf(baseColorMap, baseColorMapAt, baseColorMapIsSmall) * (hasColors ? color : vec4(1.0));
}

vec3 emissionHere() { return emissive * emissiveStrength * colorOf(emissiveMap, emissiveMapAt, emissiveMapIsSmall).rgb; }

Surface surfaceHere(vec3 base) {
    Surface s;
    float side = !isDoubleSided ? 1.0 : gl_FrontFacing ? dailies.handedness : -dailies.handedness;
    vec3 front = hasNormals ? unit(normal) : unit(cross(dFdx(position), dFdy(position))) * side;
    s.normal = bentNormal(front, normalMap, normalMapAt, normalScale) * side;
    s.toEye = unit(vec3(0.0, 0.0, 1.0 - dailies.perspective) - position * dailies.perspective);
    s.facing = clamp(dot(s.normal, s.toEye), 1e-3, 1.0);

    vec4 tint = vec4(specularColor, glossiness) * colorOf(specularColorMap, specularColorMapAt);
    if (isSpecularGlossiness) {
        s.diffuse = base;
        s.f0 = tint.rgb;
        s.dielectricF0 = largest(tint.rgb);
        s.f90 = s.dielectricF90 = 1.0;
        s.roughness = saturate(1.0 - tint.a);
    } else {
        vec4 texel = dataOf(metallicRoughnessMap, metallicRoughnessMapAt);
        float metal = saturate(metallic) * texel.b, weight = specular * dataOf(specularMap, specularMapAt).a;
        float contrast = (ior - 1.0) / (ior + 1.0);
        vec3 dielectric = min(contrast * contrast * tint.rgb, 1.0) * weight;
        s.diffuse = base * (1.0 - metal);
        s.f0 = mix(dielectric, base, metal);
        s.f90 = mix(weight, 1.0, metal);
        s.dielectricF0 = largest(dielectric);
        s.dielectricF90 = weight;
        s.roughness = saturate(roughness) * texel.g;
    }
    s.occlusion = 1.0 + occlusionStrength * (dataOf(occlusionMap, occlusionMapAt).r - 1.0);

    s.sheen = sheenColor * colorOf(sheenColorMap, sheenColorMapAt).rgb;
    s.sheenRoughness = clamp(sheenRoughness * dataOf(sheenRoughnessMap, sheenRoughnessMapAt).a, 0.07, 1.0);
    s.coatNormal = bentNormal(front, clearcoatNormalMap, clearcoatNormalMapAt, clearcoatNormalScale) * side;
    s.coat = clearcoat * dataOf(clearcoatMap, clearcoatMapAt).r;
    s.coatRoughness = saturate(clearcoatRoughness) * dataOf(clearcoatRoughnessMap, clearcoatRoughnessMapAt).g;
    return s;
}

// The light that leaves each layer of a surface, before the layers are stacked. Diffuse and transmitted light have yet
// to take on the surface's colour, and sheen its own.
struct Layers {
    vec3 diffuse, transmitted, specular, sheen, coat;
};

float schlick(float f0, float f90, float cosine) { return f0 + (f90 - f0) * pow(1.0 - cosine, 5.0); }
