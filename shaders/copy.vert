// Covers the screen with two triangles, which show the part u_shown of a texture.
precision highp float;

uniform vec4 u_shown; // xy is the bottom-left corner, and zw is the top-right one.

out vec2 v_uv;

const vec2 CORNERS[6] = vec2[6](vec2(0.0, 0.0), vec2(1.0, 0.0), vec2(0.0, 1.0), vec2(0.0, 1.0),
                                vec2(1.0, 0.0), vec2(1.0, 1.0));

void main() {
    vec2 corner = CORNERS[gl_VertexID];
    v_uv = mix(u_shown.xy, u_shown.zw, corner);
    gl_Position = vec4(2.0 * corner - 1.0, 0.0, 1.0);
}
