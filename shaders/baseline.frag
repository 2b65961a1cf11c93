// The benchmark's baselines. PASS 0 is the classic single pass. Passes 1 to 4 build the same
// picture by blending, and pass 1 by itself is the one-lookup baseline.
precision highp float;

uniform sampler2D u_sky, u_parallax, u_ground, u_density, u_crust, u_mix;

in vec2 v_sky, v_parallax, v_ground, v_density, v_crust;

out vec4 o_colour;

const vec3 CRUST = vec3(0.25, 0.78, 0.64);

void main() {
#if PASS == 0
    vec4 ridge = texture(u_parallax, v_parallax);
    vec3 back = texture(u_sky, v_sky).rgb * (1.0 - ridge.a) + ridge.rgb;
    vec2 shares = texture(u_mix, vec2(texture(u_density, v_density).r, texture(u_crust, v_crust).r)).rg;
    o_colour = vec4(mix(mix(back, texture(u_ground, v_ground).rgb, shares.r), CRUST, shares.g), 1.0);
#elif PASS == 1
    o_colour = vec4(texture(u_sky, v_sky).rgb, 1.0);
#elif PASS == 2
    o_colour = texture(u_parallax, v_parallax);
#elif PASS == 3
    float share = texture(u_mix, vec2(texture(u_density, v_density).r, 0.0)).r;
    o_colour = vec4(texture(u_ground, v_ground).rgb, 1.0) * share;
#else
    float share = texture(u_mix, vec2(texture(u_density, v_density).r, texture(u_crust, v_crust).r)).g;
    o_colour = vec4(CRUST, 1.0) * share;
#endif
}
