//! Drawing a frame into a texture, with one draw call for each run of quads that share a page.

use super::device::Gpu;
use super::pipeline;
use crate::base::{Error, Result};
use crate::draw::{Frame, Page};

/// The GPU's copy of a page.
struct PageCopy {
    texture: wgpu::Texture,
    bind_group: wgpu::BindGroup,
    /// The page's revision when it was last copied.
    revision: u64,
}

/// Draws the frames of one canvas.
pub(super) struct Painter {
    /// The one for pictures, and the one for light.
    pipelines: [wgpu::RenderPipeline; 2],
    target_size: wgpu::Buffer,
    quads: wgpu::Buffer,
    pages: Vec<PageCopy>,
}

impl Painter {
    /// A painter for targets of `format`.
    pub(super) fn new(gpu: &Gpu, format: wgpu::TextureFormat) -> Self {
        Painter {
            pipelines: pipeline::create(&gpu.device, format),
            target_size: buffer(gpu, 16, wgpu::BufferUsages::UNIFORM),
            quads: buffer(gpu, 1 << 16, wgpu::BufferUsages::VERTEX),
            pages: Vec::new(),
        }
    }

    /// Draws `frame` into `target`, which has its size.
    pub(super) fn paint(&mut self, gpu: &Gpu, frame: Frame<'_>, target: &wgpu::Texture) -> Result<()> {
        self.upload_quads(gpu, frame)?;
        self.upload_pages(gpu, frame.pages);
        let [b, g, r, _] = frame.background.to_le_bytes().map(|byte| f64::from(byte) / 255.0);
        let attachment = wgpu::RenderPassColorAttachment {
            view: &target.create_view(&Default::default()),
            depth_slice: None,
            resolve_target: None,
            ops: wgpu::Operations {
                load: wgpu::LoadOp::Clear(wgpu::Color { r, g, b, a: 1.0 }),
                store: wgpu::StoreOp::Store,
            },
        };
        let mut encoder = gpu.device.create_command_encoder(&Default::default());
        let mut pass = encoder.begin_render_pass(&wgpu::RenderPassDescriptor {
            color_attachments: &[Some(attachment)],
            ..Default::default()
        });
        pass.set_vertex_buffer(0, self.quads.slice(..));
        for batch in frame.batches {
            pass.set_pipeline(self.pipeline_for(&frame.pages[batch.page]));
            pass.set_bind_group(0, &self.pages[batch.page].bind_group, &[]);
            pass.draw(0..4, batch.quads.clone());
        }
        drop(pass);
        gpu.queue.submit([encoder.finish()]);
        gpu.check()
    }

    /// Copies the quads and the target's size.
    fn upload_quads(&mut self, gpu: &Gpu, frame: Frame<'_>) -> Result<()> {
        let bytes: &[u8] = bytemuck::cast_slice(frame.quads);
        if bytes.len() as u64 > self.quads.size() {
            let size = (bytes.len() as u64).next_power_of_two();
            if size > gpu.device.limits().max_buffer_size {
                return Err(Error::new(format!("{} sprites are too many for it", frame.quads.len())));
            }
            self.quads = buffer(gpu, size, wgpu::BufferUsages::VERTEX);
        }
        gpu.queue.write_buffer(&self.quads, 0, bytes);
        gpu.queue.write_buffer(&self.target_size, 0, bytemuck::cast_slice(&frame.size.map(|side| side as f32)));
        gpu.check()
    }

    /// Copies the rows of `pages` that have changed.
    fn upload_pages(&mut self, gpu: &Gpu, pages: &[Page]) {
        while self.pages.len() < pages.len() {
            self.pages.push(self.blank_page(gpu, self.pipeline_for(&pages[self.pages.len()])));
        }
        for (page, copy) in pages.iter().zip(&mut self.pages) {
            let rows = page.rows_changed_since(std::mem::replace(&mut copy.revision, page.revision()));
            if rows.is_empty() {
                continue;
            }
            let origin = wgpu::Origin3d { x: 0, y: rows.start, z: 0 };
            gpu.queue.write_texture(
                wgpu::TexelCopyTextureInfo { origin, ..copy.texture.as_image_copy() },
                bytemuck::cast_slice(
                    &page.texels()[(rows.start * Page::SIDE) as usize..(rows.end * Page::SIDE) as usize],
                ),
                wgpu::TexelCopyBufferLayout { offset: 0, bytes_per_row: Some(4 * Page::SIDE), rows_per_image: None },
                wgpu::Extent3d { width: Page::SIDE, height: rows.end - rows.start, depth_or_array_layers: 1 },
            );
        }
    }

    /// The pipeline of the quads that read `page`.
    fn pipeline_for(&self, page: &Page) -> &wgpu::RenderPipeline {
        &self.pipelines[usize::from(page.is_light())]
    }

    /// The copy of a page that nothing has been written to, for `pipeline` to read.
    fn blank_page(&self, gpu: &Gpu, pipeline: &wgpu::RenderPipeline) -> PageCopy {
        let texture =
            texture(gpu, [Page::SIDE; 2], wgpu::TextureUsages::TEXTURE_BINDING | wgpu::TextureUsages::COPY_DST);
        let view = texture.create_view(&Default::default());
        let bind_group = gpu.device.create_bind_group(&wgpu::BindGroupDescriptor {
            label: None,
            layout: &pipeline.get_bind_group_layout(0),
            entries: &[
                wgpu::BindGroupEntry { binding: 0, resource: self.target_size.as_entire_binding() },
                wgpu::BindGroupEntry { binding: 1, resource: wgpu::BindingResource::TextureView(&view) },
            ],
        });
        PageCopy { texture, bind_group, revision: 0 }
    }
}

/// A buffer of `size` bytes that can be written to.
pub(super) fn buffer(gpu: &Gpu, size: u64, usage: wgpu::BufferUsages) -> wgpu::Buffer {
    let usage = usage | wgpu::BufferUsages::COPY_DST;
    gpu.device.create_buffer(&wgpu::BufferDescriptor { label: None, size, usage, mapped_at_creation: false })
}

/// A texture of four bytes a texel, which are not converted to linear light.
pub(super) fn texture(gpu: &Gpu, [width, height]: [u32; 2], usage: wgpu::TextureUsages) -> wgpu::Texture {
    gpu.device.create_texture(&wgpu::TextureDescriptor {
        label: None,
        size: wgpu::Extent3d { width, height, depth_or_array_layers: 1 },
        mip_level_count: 1,
        sample_count: 1,
        dimension: wgpu::TextureDimension::D2,
        format: wgpu::TextureFormat::Rgba8Unorm,
        usage,
        view_formats: &[],
    })
}
