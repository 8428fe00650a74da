// Paints quads by the rules in src/draw/quad.rs, which the CPU rasteriser follows too.

const SOLID: u32 = 1u;
const CIRCLE: u32 = 2u;

// The target's width and height in pixels, then padding.
@group(0) @binding(0) var<uniform> target_size: vec4<f32>;
// Its bytes are blue, green, red and alpha.
@group(0) @binding(1) var page: texture_2d<f32>;

struct Quad {
    @location(0) bounds: vec4<u32>,
    @location(1) source: vec4<u32>,
    @location(2) start: vec2<i32>,
    // `across`, then `down`.
    @location(3) steps: vec4<i32>,
    // Blue, green, red and alpha.
    @location(4) tint: vec4<f32>,
    // `flash`, `shape`, and the two bytes of `page`.
    @location(5) style: vec4<u32>,
}

struct Corner {
    @builtin(position) position: vec4<f32>,
    // The quad's left and top, its flash and its shape.
    @location(0) @interpolate(flat, either) place: vec4<u32>,
    @location(1) @interpolate(flat, either) source: vec4<u32>,
    @location(2) @interpolate(flat, either) start: vec2<i32>,
    @location(3) @interpolate(flat, either) steps: vec4<i32>,
    @location(4) @interpolate(flat, either) tint: vec4<f32>,
}

@vertex
fn vertex(@builtin(vertex_index) index: u32, quad: Quad) -> Corner {
    let far: vec2<bool> = vec2((index & 1u) != 0u, (index & 2u) != 0u);
    let share: vec2<f32> = vec2<f32>(select(quad.bounds.xy, quad.bounds.zw, far)) / target_size.xy;
    let position: vec4<f32> = vec4(share.x * 2.0 - 1.0, 1.0 - share.y * 2.0, 0.0, 1.0);
    return Corner(position, vec4(quad.bounds.xy, quad.style.xy), quad.source, quad.start, quad.steps, quad.tint.bgra);
}

@fragment
fn fragment(quad: Corner) -> @location(0) vec4<f32> {
    let offset: vec2<i32> = vec2<i32>(quad.position.xy) - vec2<i32>(quad.place.xy);
    var texel: vec4<f32> = vec4(1.0);
    if quad.place.w == CIRCLE {
        let reach: f32 = length(vec2<f32>(quad.start) / 256.0 + vec2<f32>(offset));
        let cover: vec2<f32> = saturate(vec2<f32>(quad.steps.xy) / 256.0 + 0.5 - reach);
        texel *= cover.x - cover.y;
    } else {
        let at: vec2<i32> = (quad.start + offset.x * quad.steps.xy + offset.y * quad.steps.zw) >> vec2(16u);
        if any(at < vec2(0)) || any(at >= vec2<i32>(quad.source.zw)) {
            return vec4(0.0);
        }
        if quad.place.w != SOLID {
            texel = textureLoad(page, vec2<i32>(quad.source.xy) + at, 0).bgra;
        }
    }
    let colour: vec4<f32> = texel * quad.tint;
    return vec4(mix(colour.rgb, colour.aaa, f32(quad.place.z) / 255.0), colour.a);
}
