// Draws sprites, text and lines. The picture and the tint are both premultiplied.
precision highp float;

uniform sampler2D u_picture;

in vec2 v_uv;
in vec4 v_tint;

out vec4 o_colour;

// This bias favours the larger mipmap, which keeps small outlines crisp.
const float SHARPEN = -0.5;

void main() {
    o_colour = texture(u_picture, v_uv, SHARPEN) * v_tint;
}
