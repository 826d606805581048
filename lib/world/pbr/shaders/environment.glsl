// The built-in environment: a grey room with two round lamps, which turns with the camera.
//
// It is a formula rather than a picture, so it costs no memory, no start-up time and no texture samples.

struct Lamp {
    vec3 direction;
    float size;   // One minus the cosine of its angular radius.
    float power;  // How bright it makes a white surface that faces it.
};
const Lamp kKeyLamp = Lamp(vec3(-0.5, 0.5, 0.7071), 0.05, 0.76);
const Lamp kFillLamp = Lamp(vec3(0.66, 0.1, 0.7446), 0.1, 0.22);
const float kRoom = 0.45, kCeilingExcess = 0.22;

// A smooth stand-in for the clamped cosine, with the same peak and the same integral.
float diffuseFrom(Lamp lamp, vec3 normal) { return lamp.power * pow(0.5 + 0.5 * dot(normal, lamp.direction), 3.0); }

// What a white diffuse surface reflects.
float irradiance(vec3 normal) {
    return kRoom + kCeilingExcess * normal.y + diffuseFrom(kKeyLamp, normal) + diffuseFrom(kFillLamp, normal);
}

// With d one minus the cosine off its axis, a GGX lobe is close to width / (width + d)^2. Its integral over a disc is
// then the form factor from a small patch to a parallel disc, which has a closed form.
float reflectionOf(Lamp lamp, vec3 direction, float width) {
    float d = 1.0 - dot(direction, lamp.direction), sum = width + d + lamp.size;
    float covered = 0.5 - 0.5 * (sum - 2.0 * lamp.size) * inversesqrt(sum * sum - 4.0 * lamp.size * d);
    return covered * (lamp.power / (2.0 * lamp.size));
}

// What a perfect reflector of that roughness shows. The roughest is as good as diffuse.
float radiance(vec3 normal, vec3 toEye, float roughness) {
    vec3 direction = reflect(-toEye, normal);
    float alpha = roughness * roughness, width = 2.0 * alpha * alpha + 1e-4;
    float height = clamp(direction.y * (1.0 / (0.2 + 2.0 * alpha)), -1.0, 1.0);
    float room = kRoom + kCeilingExcess * height * (2.0 - abs(height));
    float lamps = reflectionOf(kKeyLamp, direction, width) + reflectionOf(kFillLamp, direction, width);
    return mix(room + lamps * (1.0 + 0.5 * width), irradiance(normal), alpha);
}

// Fits to the integrals of the specular BRDF over all directions: it reflects f0 * x + f90 * y.
vec2 specularAlbedo(float facing, float roughness) {
    float alpha = roughness * roughness, grazing = 1.0 - facing;
    float whole = 1.0 - alpha * (0.453 + 0.311 * alpha + grazing * (0.221 - 0.688 * alpha));
    float damping = 1.0 / (1.0 + alpha * (5.5 + 28.0 * alpha));
    float fresnel = pow(grazing, 5.0) * damping + 0.08 * roughness * grazing * grazing * facing;
    return vec2(whole - fresnel, fresnel);
}

// A fit to the same integral of the sheen BRDF.
float sheenAlbedo(Surface s) {
    return min((0.3 + 0.26 / s.sheenRoughness) * exp(s.facing * (-1.4 / s.sheenRoughness)), 1.0);
}

// `behind` is the light that arrives through the surface.
Layers environmentLight(Surface s, vec3 behind) {
    vec2 albedo = specularAlbedo(s.facing, s.roughness);
    float entering = 1.0 - (s.dielectricF0 * albedo.x + s.dielectricF90 * albedo.y);
    // Light that bounces more than once between the facets keeps a rough metal from going dark.
    vec3 reflectance = s.f0 * (albedo.x + s.f0 * (1.0 - albedo.x - albedo.y)) + s.f90 * albedo.y;
    vec3 tint = dailies.environment * s.occlusion;
    return Layers(tint * (irradiance(s.normal) * entering), behind * entering,
                  tint * reflectance * radiance(s.normal, s.toEye, s.roughness),
                  tint * (irradiance(s.normal) * sheenAlbedo(s)),
                  tint * radiance(s.coatNormal, s.toEye, s.coatRoughness));
}
