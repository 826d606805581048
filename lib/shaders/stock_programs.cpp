#include "dailies/shaders/shared/stock_programs.h"

#include <algorithm>

#include "dailies/shaders/gl_program.h"
#include "dailies/shaders/stock_shaders.h"

namespace dailies {

std::span<const StockRecipe> stockRecipes() {
    using namespace cocos2d;
    using enum StockProgram;
    static const StockRecipe recipes[] = {
        {TextureColor, GLProgram::SHADER_NAME_POSITION_TEXTURE_COLOR, ccPositionTextureColor_vert,
         ccPositionTextureColor_frag},
        {TextureColorNoMvp, GLProgram::SHADER_NAME_POSITION_TEXTURE_COLOR_NO_MVP, ccPositionTextureColor_noMVP_vert,
         ccPositionTextureColor_frag},
        {Grey, GLProgram::SHADER_NAME_POSITION_GRAYSCALE, ccPositionTextureColor_noMVP_vert,
         ccPositionTexture_GrayScale_frag},
        {AlphaTest, GLProgram::SHADER_NAME_POSITION_TEXTURE_ALPHA_TEST, ccPositionTextureColor_vert,
         ccPositionTextureColorAlphaTest_frag},
        {AlphaTestNoMvp, GLProgram::SHADER_NAME_POSITION_TEXTURE_ALPHA_TEST_NO_MV, ccPositionTextureColor_noMVP_vert,
         ccPositionTextureColorAlphaTest_frag},
        {StockProgram::Color, GLProgram::SHADER_NAME_POSITION_COLOR, ccPositionColor_vert, ccPositionColor_frag},
        {ColorNoMvp, GLProgram::SHADER_NAME_POSITION_COLOR_NO_MVP, ccPositionTextureColor_noMVP_vert,
         ccPositionColor_frag},
        {SizedPoints, GLProgram::SHADER_NAME_POSITION_COLOR_TEXASPOINTSIZE, ccPositionColorTextureAsPointsize_vert,
         ccPositionColor_frag},
        {StockProgram::Texture, GLProgram::SHADER_NAME_POSITION_TEXTURE, ccPositionTexture_vert,
         ccPositionTexture_frag},
        {TextureUniformColor, GLProgram::SHADER_NAME_POSITION_TEXTURE_U_COLOR, ccPositionTexture_uColor_vert,
         ccPositionTexture_uColor_frag},
        {AlphaTextureColor, GLProgram::SHADER_NAME_POSITION_TEXTURE_A8_COLOR, ccPositionTextureA8Color_vert,
         ccPositionTextureA8Color_frag},
        {UniformColor, GLProgram::SHADER_NAME_POSITION_U_COLOR, ccPosition_uColor_vert, ccPosition_uColor_frag},
        {Shapes, GLProgram::SHADER_NAME_POSITION_LENGTH_TEXTURE_COLOR, ccPositionColorLengthTexture_vert,
         ccPositionColorLengthTexture_frag},
        {StockProgram::Label, GLProgram::SHADER_NAME_LABEL_NORMAL, ccLabel_vert, ccLabelNormal_frag},
        {LabelOutline, GLProgram::SHADER_NAME_LABEL_OUTLINE, ccLabel_vert, ccLabelOutline_frag},
        {LabelDistanceField, GLProgram::SHADER_NAME_LABEL_DISTANCEFIELD_NORMAL, ccLabel_vert,
         ccLabelDistanceFieldNormal_frag},
        {LabelGlow, GLProgram::SHADER_NAME_LABEL_DISTANCEFIELD_GLOW, ccLabel_vert, ccLabelDistanceFieldGlow_frag},
        {StockProgram::Mesh, GLProgram::SHADER_3D_POSITION, cc3D_PositionTex_vert, cc3D_Color_frag},
        {MeshTextured, GLProgram::SHADER_3D_POSITION_TEXTURE, cc3D_PositionTex_vert, cc3D_ColorTex_frag},
        {MeshSkinned, GLProgram::SHADER_3D_SKINPOSITION_TEXTURE, cc3D_SkinPositionTex_vert, cc3D_ColorTex_frag},
        {MeshLit, GLProgram::SHADER_3D_POSITION_NORMAL, cc3D_PositionNormalTex_vert, cc3D_ColorNormal_frag},
        {MeshLitTextured, GLProgram::SHADER_3D_POSITION_NORMAL_TEXTURE, cc3D_PositionNormalTex_vert,
         cc3D_ColorNormalTex_frag},
        {MeshLitSkinned, GLProgram::SHADER_3D_SKINPOSITION_NORMAL_TEXTURE, cc3D_SkinPositionNormalTex_vert,
         cc3D_ColorNormalTex_frag},
        {MeshBumped, GLProgram::SHADER_3D_POSITION_BUMPEDNORMAL_TEXTURE, cc3D_PositionNormalTex_vert,
         cc3D_ColorNormalTex_frag, "USE_NORMAL_MAPPING 1"},
        {MeshBumpedSkinned, GLProgram::SHADER_3D_SKINPOSITION_BUMPEDNORMAL_TEXTURE, cc3D_SkinPositionNormalTex_vert,
         cc3D_ColorNormalTex_frag, "USE_NORMAL_MAPPING 1"},
        {StockProgram::Skybox, GLProgram::SHADER_3D_SKYBOX, cc3D_Skybox_vert, cc3D_Skybox_frag},
    };
    return recipes;
}

const StockRecipe& recipeOf(StockProgram program) {
    return *std::ranges::find(stockRecipes(), program, &StockRecipe::program);
}

}  // namespace dailies
