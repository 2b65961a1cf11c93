// Draws one triangle over the whole screen, for the benchmark's baselines.
precision highp float;

// Each maps the screen onto one texture, with the span in xy and the origin in zw.
uniform vec4 u_maps[5];

out vec2 v_sky, v_parallax, v_ground, v_density, v_crust;

void main() {
    vec2 corner = vec2(gl_VertexID & 1, gl_VertexID >> 1) * 2.0;
    v_sky = corner * u_maps[0].xy + u_maps[0].zw;
    v_parallax = corner * u_maps[1].xy + u_maps[1].zw;
    v_ground = corner * u_maps[2].xy + u_maps[2].zw;
    v_density = corner * u_maps[3].xy + u_maps[3].zw;
    v_crust = corner * u_maps[4].xy + u_maps[4].zw;
    gl_Position = vec4(corner * 2.0 - 1.0, 0.0, 1.0);
}
