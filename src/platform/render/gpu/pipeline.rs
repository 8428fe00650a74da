//! The pipelines, which draw each quad as an instance of four corners.

use crate::draw::Quad;

/// The fields of a [`Quad`], as the shader reads them.
const FIELDS: [wgpu::VertexAttribute; 6] =
    wgpu::vertex_attr_array![0 => Uint16x4, 1 => Uint16x4, 2 => Sint32x2, 3 => Sint32x4, 4 => Unorm8x4, 5 => Uint8x4];

/// Multiplies the target by what is drawn.
const MULTIPLY: wgpu::BlendComponent = wgpu::BlendComponent {
    src_factor: wgpu::BlendFactor::Dst,
    dst_factor: wgpu::BlendFactor::Zero,
    operation: wgpu::BlendOperation::Add,
};

/// The pipelines for targets of `format`: the one for most quads, and the one for light.
pub(super) fn create(device: &wgpu::Device, format: wgpu::TextureFormat) -> [wgpu::RenderPipeline; 2] {
    let module = device.create_shader_module(wgpu::include_wgsl!("quad.wgsl"));
    let light = wgpu::BlendState { color: MULTIPLY, alpha: wgpu::BlendComponent::OVER };
    [wgpu::BlendState::PREMULTIPLIED_ALPHA_BLENDING, light].map(|blend| blending(device, &module, format, blend))
}

/// The pipeline that mixes its quads with the target as `blend` says.
fn blending(
    device: &wgpu::Device,
    module: &wgpu::ShaderModule,
    format: wgpu::TextureFormat,
    blend: wgpu::BlendState,
) -> wgpu::RenderPipeline {
    let quads = wgpu::VertexBufferLayout {
        array_stride: size_of::<Quad>() as u64,
        step_mode: wgpu::VertexStepMode::Instance,
        attributes: &FIELDS,
    };
    let target = wgpu::ColorTargetState { format, blend: Some(blend), write_mask: wgpu::ColorWrites::ALL };
    device.create_render_pipeline(&wgpu::RenderPipelineDescriptor {
        label: Some("quads"),
        layout: None,
        vertex: wgpu::VertexState {
            module,
            entry_point: None,
            compilation_options: Default::default(),
            buffers: &[Some(quads)],
        },
        primitive: wgpu::PrimitiveState { topology: wgpu::PrimitiveTopology::TriangleStrip, ..Default::default() },
        depth_stencil: None,
        multisample: Default::default(),
        fragment: Some(wgpu::FragmentState {
            module,
            entry_point: None,
            compilation_options: Default::default(),
            targets: &[Some(target)],
        }),
        multiview_mask: None,
        cache: None,
    })
}
