in vec3 vertexPosition, vertexNormal;
in vec4 vertexTangent, vertexColor;
in vec2 vertexUvs[kMostCoordinates];

struct UvTransform {
    vec3 u, v;
};
uniform UvTransform uvTransforms[kMostCoordinates];

out vec3 position, normal;
out vec4 tangent, color;
out vec2 coordinates[kMostCoordinates];

void main() {
    position = (dailies.modelView * vec4(vertexPosition, 1.0)).xyz;
    gl_Position = dailies.projection * vec4(position, 1.0);
    normal = unit(dailies.normalMatrix * vertexNormal);
    tangent = vec4(unit(mat3(dailies.modelView) * vertexTangent.xyz), vertexTangent.w * dailies.handedness);
    color = vec4(decodeSrgb(vertexColor.rgb), vertexColor.a);
    for (int i = 0; i < kMostCoordinates; ++i) {
        vec3 uv = vec3(vertexUvs[i], 1.0);
        coordinates[i] = vec2(dot(uvTransforms[i].u, uv), dot(uvTransforms[i].v, uv));
    }
}
