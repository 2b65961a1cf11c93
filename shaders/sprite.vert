precision highp float;

layout(location = 0) in vec4 a_place; // xy is the position, and zw is the texture coordinates.
layout(location = 1) in vec4 a_tint;

uniform mat4 u_projection;

out vec2 v_uv;
out vec4 v_tint;

void main() {
    v_uv = a_place.zw;
    v_tint = a_tint;
    gl_Position = u_projection * vec4(a_place.xy, 0.0, 1.0);
}
