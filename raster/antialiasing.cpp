#include "dailies/raster/antialiasing.h"

#include <fmt/core.h>

#include <algorithm>
#include <cstring>
#include <map>
#include <numeric>
#include <stdexcept>

#include "dailies/raster/internal/machine/conventions.h"

namespace dailies::raster {
namespace {

/// The samples are the points (i, i * stride) of a lattice modulo `count + 1`, without its origin. This gives the
/// stride that keeps them furthest apart. Four samples thus form the usual rotated grid.
int latticeStride(int count) {
    const int modulus = count + 1;
    const auto squaredGap = [&](int steps) {
        const int gap = std::min(steps % modulus, modulus - steps % modulus);
        return gap * gap;
    };
    int best = 1, widest = 0;
    for (int stride = 1; stride <= count; ++stride) {
        if (std::gcd(stride, modulus) != 1) continue;
        int nearest = modulus * modulus;
        for (int i = 1; i <= count; ++i) nearest = std::min(nearest, squaredGap(i) + squaredGap(i * stride));
        if (nearest > widest) best = stride;
        widest = std::max(widest, nearest);
    }
    return best;
}

/// The same program with one more attribute, whose x and y move `gl_Position` in normalised device coordinates.
/// Every sample uses this one program, so it is compiled only once.
std::shared_ptr<const Program> withShiftAttribute(const Program& original) {
    auto program = std::make_shared<Program>(original);
    program->hash = ~original.hash;
    const uint32_t firstInput = kFirstUserInput + 4 * program->attributeSlotCount++;

    std::vector<Instruction>& code = program->vertex.code.instructions;
    const auto append = [&](Instruction instruction) {
        code.push_back(instruction);
        return static_cast<ValueId>(code.size() - 1);
    };
    const auto outputOf = [&](uint32_t component) -> Instruction& {
        return *std::ranges::find_if(code, [&](const Instruction& instruction) {
            return instruction.op == Op::Output && instruction.immediate == kOutputFirstComponent + component;
        });
    };
    const ValueId w = outputOf(3).operands[0];
    for (uint32_t axis = 0; axis < 2; ++axis) {
        const ValueId unshifted = outputOf(axis).operands[0];
        outputOf(axis) = {Op::Constant};  // Removing it would renumber the values that follow.
        const ValueId shift = append({Op::Multiply, {append({Op::Input, {}, firstInput + axis}), w}});
        append({Op::Output, {append({Op::Add, {unshifted, shift}})}, kOutputFirstComponent + axis});
    }
    return program;
}

/// Moves draws so that the centres of pixels fall on one of their samples.
class SampleShifter {
public:
    DrawList atSample(DrawList list, Float2 position) {
        for (Step& step : list.steps)
            if (auto* draw = std::get_if<Draw>(&step)) shift(*draw, position);
        return list;
    }

private:
    void shift(Draw& draw, Float2 position) {
        const PixelRect& viewport = draw.state.viewport;
        const float x = -2 * position[0] / static_cast<float>(std::max(viewport.width, 1));
        const float y = -2 * position[1] / static_cast<float>(std::max(viewport.height, 1));
        if (const Program* program = materialOf(draw).program.get()) {
            std::shared_ptr<const Program>& shifting = _programs[program];
            if (!shifting) shifting = withShiftAttribute(*program);
            auto material = std::make_shared<Material>(*draw.material);
            material->attributes.resize(program->attributeSlotCount);
            material->attributes.push_back({.constant = {x, y, 0, 0}});
            material->program = shifting;
            draw.material = std::move(material);
            return;
        }
        for (size_t column = 0; column < 16; column += 4) {
            draw.projection[column] += x * draw.projection[column + 3];
            draw.projection[column + 1] += y * draw.projection[column + 3];
        }
    }

    std::map<const Program*, std::shared_ptr<const Program>> _programs;
};

/// A sum for each channel of each pixel.
class Accumulator {
public:
    void add(const Bitmap& picture) {
        const size_t channels = picture.pixelCount() * sizeof(Rgba8);
        _sums.resize((channels + kBlock - 1) / kBlock);
        forEachBlock(channels, [&](Sums& sums, size_t first, size_t count) {
            Levels levels{};
            std::memcpy(levels.data(), picture.data() + first / sizeof(Rgba8), count);
            for (size_t i = 0; i < kBlock; ++i) sums[i] += levels[i];
        });
    }

    void resolve(int samples, Bitmap& picture) {
        // Multiplying by this reciprocal divides exactly, for any sum of up to kMaxSamples bytes.
        constexpr int kShift = 22;
        const uint32_t reciprocal = ((1U << kShift) + samples - 1) / samples, half = samples / 2;
        forEachBlock(picture.pixelCount() * sizeof(Rgba8), [&](const Sums& sums, size_t first, size_t count) {
            Levels levels;
            for (size_t i = 0; i < kBlock; ++i) levels[i] = (sums[i] + half) * reciprocal >> kShift;
            std::memcpy(static_cast<void*>(picture.data() + first / sizeof(Rgba8)), levels.data(), count);
        });
    }

private:
    /// Loops of a fixed length become vector code at any level of optimisation.
    static constexpr size_t kBlock = 1024;
    using Levels = std::array<uint8_t, kBlock>;
    using Sums = std::array<uint16_t, kBlock>;

    void forEachBlock(size_t channels, const auto& visit) {
        for (size_t first = 0; first < channels; first += kBlock)
            visit(_sums[first / kBlock], first, std::min(kBlock, channels - first));
    }

    std::vector<Sums> _sums;
};

}  // namespace

Float2 samplePosition(int index, int count) {
    const auto middleOf = [&](int cell) { return static_cast<float>(2 * cell + 1 - count) / (2.0F * count); };
    return {middleOf(index), middleOf((index + 1) * latticeStride(count) % (count + 1) - 1)};
}

DrawList listAtSample(const DrawList& list, int index, int count) {
    return count == 1 ? list : SampleShifter().atSample(list, samplePosition(index, count));
}

StageTimes drawAntialiased(Rasterizer& rasterizer, const DrawList& list, int samples, Bitmap& picture) {
    if (samples < 1 || samples > kMaxSamples)
        throw std::invalid_argument(fmt::format("a pixel has from 1 to {} samples, not {}", kMaxSamples, samples));
    if (samples == 1) return rasterizer.draw(list, picture);

    SampleShifter shifter;
    Accumulator accumulator;
    StageTimes total;
    for (int sample = 0; sample < samples; ++sample) {
        const StageTimes times = rasterizer.draw(shifter.atSample(list, samplePosition(sample, samples)), picture);
        accumulator.add(picture);
        total = {total.setupMs + times.setupMs, total.pixelsMs + times.pixelsMs};
    }
    accumulator.resolve(samples, picture);
    return total;
}

}  // namespace dailies::raster
