// Only reads a texture. llvmpipe has a fast path for rectangles that are drawn with such a shader.
precision highp float;

uniform sampler2D u_picture;

in vec2 v_uv;

out vec4 o_colour;

void main() {
    o_colour = texture(u_picture, v_uv);
}
