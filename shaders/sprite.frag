// Draws sprites, text and lines. The picture and the tint are both premultiplied.
precision highp float;

uniform sampler2D u_picture;

in vec2 v_uv;
in vec4 v_tint;

out vec4 o_colour;

// The mipmap has been chosen by batch_choose_mipmap. With a plain texture() here, Mesa 22.3's llvmpipe
// would take a fast path for upright quads that mixes up the tint and the coordinates.
void main() {
    o_colour = textureLod(u_picture, v_uv, 0.0) * v_tint;
}
