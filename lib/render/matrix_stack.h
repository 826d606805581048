// A stack of matrices that is never empty.
#pragma once

#include <vector>

#include "dailies/math/mat4.h"

namespace dailies {

class MatrixStack {
public:
    /// Keeps `matrix` on top of `stack` for as long as it lives.
    class Scope {
    public:
        Scope(MatrixStack& stack, const cocos2d::Mat4& matrix) : _stack(stack) { stack.push(matrix); }
        ~Scope() { _stack.pop(); }
        Scope(const Scope&) = delete;
        Scope& operator=(const Scope&) = delete;

    private:
        MatrixStack& _stack;
    };

    cocos2d::Mat4& top() { return _matrices.back(); }
    const cocos2d::Mat4& top() const { return _matrices.back(); }

    void push(const cocos2d::Mat4& matrix) { _matrices.push_back(matrix); }
    /// Does nothing if only one matrix is left.
    void pop() {
        if (_matrices.size() > 1) _matrices.pop_back();
    }
    void reset();

private:
    std::vector<cocos2d::Mat4> _matrices = std::vector<cocos2d::Mat4>(1);
};

}  // namespace dailies
