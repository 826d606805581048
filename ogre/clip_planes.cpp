#include "clip_planes.h"

#include <fmt/core.h>

#include <algorithm>

#include "dailies/formats/ogre/shared/glsl_text.h"

namespace dailies::ogre {

std::string withClipPlanes(std::string fragmentShader, size_t count) {
    if (count == 0) return fragmentShader;
    return formats::withPreamble(fragmentShader, "#define main dailies_main\n") + fmt::format(R"(
#undef main
uniform vec4 {1}[{0}];
void main() {{
    dailies_main();
    for (int i = 0; i < {0}; ++i)
        if (dot({1}[i], vec4(gl_FragCoord.xyz, 1.0)) < 0.0) discard;
}}
)",
                                                                                              count,
                                                                                              kClipPlanesUniform);
}

void readClipPlanes(const Pipeline& pipeline, const raster::PixelRect& viewport, std::span<float> numbers) {
    const Ogre::Vector3 half(static_cast<float>(viewport.width) / 2, static_cast<float>(viewport.height) / 2, 0.5f);
    const Ogre::Affine3 toWindow(
        half + Ogre::Vector3(static_cast<float>(viewport.x), static_cast<float>(viewport.y), 0),
        Ogre::Quaternion::IDENTITY, half);
    for (size_t i = 0; 4 * i < numbers.size(); ++i) {
        const Ogre::Plane& plane = pipeline.clipPlanes.at(i);
        const Ogre::Vector4 inEye = pipeline.view.inverse().transpose() *
                                    Ogre::Vector4(plane.normal.x, plane.normal.y, plane.normal.z, plane.d);
        const Ogre::Vector4 seen = (Ogre::Matrix4(toWindow) * pipeline.projection).inverse().transpose() * inEye;
        std::copy_n(seen.ptr(), 4, &numbers[4 * i]);
    }
}

}  // namespace dailies::ogre
