// Places one tile of the terrain's quad, and picks the backdrop layers that show in it.
precision highp float;

layout(location = 0) in vec2 a_pixel;
layout(location = 1) in vec2 a_layers;

uniform vec4 u_screen;    // Clip space per pixel; backdrop texture per pixel.
uniform vec4 u_layers[4]; // Texture offset; the least and the greatest v.

#if LAYERS > 0
out vec2 v_layer_uv[LAYERS];
flat out vec2 v_layer_range[LAYERS];
#endif

void main() {
#if LAYERS > 0
    for (int i = 0; i < LAYERS; i++) {
        vec4 layer = u_layers[LAYERS > 2 ? i : int(i == 0 ? a_layers.x : a_layers.y)];
        v_layer_uv[i] = a_pixel * u_screen.zw + layer.xy;
        v_layer_range[i] = layer.zw;
    }
#endif
    gl_Position = vec4(a_pixel * u_screen.xy - 1.0, 0.0, 1.0);
}
