// Point, spot and directional lights, with the BRDFs of glTF's specification.

// GGX's distribution and Smith's height-correlated visibility, times the cosine of the light.
float specularLobe(vec3 normal, vec3 toEye, vec3 toLight, float roughness) {
    float alpha2 = max(pow(roughness, 4.0), 1e-5);
    float lit = saturate(dot(normal, toLight)), facing = clamp(dot(normal, toEye), 1e-3, 1.0);
    float halfway = saturate(dot(normal, unit(toEye + toLight)));
    float spread = halfway * halfway * (alpha2 - 1.0) + 1.0;
    float shadowing = lit * sqrt(mix(facing * facing, 1.0, alpha2)) + facing * sqrt(mix(lit * lit, 1.0, alpha2));
    return lit * alpha2 / (2.0 * kPi * spread * spread * shadowing);
}

// The Charlie distribution and Ashikhmin's visibility, times the cosine of the light.
float sheenLobe(Surface s, vec3 toLight) {
    float lit = saturate(dot(s.normal, toLight)), halfway = dot(s.normal, unit(s.toEye + toLight));
    float sharpness = 1.0 / (s.sheenRoughness * s.sheenRoughness);
    float distribution = (2.0 + sharpness) * pow(max(1.0 - halfway * halfway, 1e-6), 0.5 * sharpness) / (2.0 * kPi);
    return lit * distribution / (4.0 * (lit + s.facing - lit * s.facing));
}

// A light is four vectors:
//   its position and 1, or the way to it and 0;
//   its intensity, and one over the square of its range;
//   its axis, scaled so that adding the fourth number to the dot product gives 0 to 1 across the edge of its cone;
//   the constant, linear and quadratic terms of its attenuation.
void addPunctualLights(Surface s, inout Layers layers) {
    for (int i = 0; i < 4 * int(dailies.lightCount); i += 4) {
        vec4 place = dailies.lights[i], intensity = dailies.lights[i + 1], cone = dailies.lights[i + 2];
        vec3 offset = place.xyz - position * place.w, toLight = unit(offset);
        float squared = dot(offset, offset);
        float reach = saturate(1.0 - pow(squared * intensity.w, 2.0));
        float spot = pow(saturate(cone.w - dot(cone.xyz, toLight)), 2.0);
        float attenuation = dot(dailies.lights[i + 3].xyz, vec3(1.0, dot(offset, toLight), squared));
        vec3 light = intensity.rgb * (reach * spot / max(attenuation, 1e-12));

        float edge = pow(1.0 - saturate(dot(s.toEye, unit(s.toEye + toLight))), 5.0);
        float entering = 1.0 - mix(s.dielectricF0, s.dielectricF90, edge);
        layers.diffuse += light * (entering * saturate(dot(s.normal, toLight)) * (1.0 / kPi));
        layers.specular += light * mix(s.f0, vec3(s.f90), edge) * specularLobe(s.normal, s.toEye, toLight, s.roughness);
        layers.sheen += light * sheenLobe(s, toLight);
        layers.coat += light * specularLobe(s.coatNormal, s.toEye, toLight, s.coatRoughness);
        // A light behind a thin wall shines through it as its mirror image would be reflected.
        layers.transmitted += light * ((1.0 - s.dielectricF0) *
                                       specularLobe(s.normal, s.toEye, reflect(toLight, s.normal), blurOf(s)));
    }
}
