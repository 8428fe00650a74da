use super::device::{self, Gpu};
use super::painter::{self, Painter};
use crate::base::{Color, Random, Rect, Result, Vec2};
use crate::draw::{Canvas, Image, Light, Look, Obstacles, Quad, TextStyle};
use crate::formats::assets;
use crate::space::{Ground, Walls};
use std::sync::Mutex;

/// Some drivers fail when two threads start them at once.
static ONE_AT_A_TIME: Mutex<()> = Mutex::new(());

/// Runs `test` on the first adapter that there is, or says that there is none.
fn with_gpu(test: impl FnOnce(&Gpu, &mut Painter)) {
    let _turn = ONE_AT_A_TIME.lock();
    let adapter = device::backends().into_iter().find_map(|backends| {
        let instance = device::instance(backends, wgpu::InstanceDescriptor::new_without_display_handle());
        pollster::block_on(instance.request_adapter(&Default::default())).ok()
    });
    let Some(adapter) = adapter else { return eprintln!("skipped: there is no GPU, not even a software one") };
    let info = adapter.get_info();
    eprintln!("on {}, through {}", info.name, info.backend);
    let gpu = Gpu::open(&adapter).unwrap();
    test(&gpu, &mut Painter::new(&gpu, wgpu::TextureFormat::Rgba8Unorm));
}

fn target(gpu: &Gpu, canvas: &Canvas) -> wgpu::Texture {
    painter::texture(gpu, canvas.frame().size, wgpu::TextureUsages::RENDER_ATTACHMENT | wgpu::TextureUsages::COPY_SRC)
}

/// The frame as the GPU draws it, in RGBA. Its width must be a multiple of 64.
fn on_gpu(gpu: &Gpu, painter: &mut Painter, canvas: &Canvas) -> Result<Vec<u8>> {
    let ([width, height], target) = (canvas.frame().size, target(gpu, canvas));
    painter.paint(gpu, canvas.frame(), &target)?;
    let buffer = painter::buffer(gpu, u64::from(4 * width * height), wgpu::BufferUsages::MAP_READ);
    let layout = wgpu::TexelCopyBufferLayout { offset: 0, bytes_per_row: Some(4 * width), rows_per_image: None };
    let mut encoder = gpu.device.create_command_encoder(&Default::default());
    encoder.copy_texture_to_buffer(
        target.as_image_copy(),
        wgpu::TexelCopyBufferInfo { buffer: &buffer, layout },
        target.size(),
    );
    gpu.queue.submit([encoder.finish()]);
    buffer.map_async(wgpu::MapMode::Read, .., Result::unwrap);
    gpu.device.poll(wgpu::PollType::wait_indefinitely()).unwrap();
    Ok(buffer.get_mapped_range(..).unwrap().to_vec())
}

/// Saves a picture of random colours, some of them see-through.
fn noise(folder: &tempfile::TempDir, random: &Random, [width, height]: [u32; 2]) -> String {
    let tile: Vec<u8> = (0..4 * 1021).map(|_| random.range(0..=300).min(255) as u8).collect();
    let bytes: Vec<u8> = tile.into_iter().cycle().take((4 * width * height) as usize).collect();
    let path = folder.path().join(format!("{width}x{height}.png"));
    std::fs::write(&path, Image::from_rgba(width, height, &bytes).to_png()).unwrap();
    path.to_str().unwrap().to_owned()
}

/// Draws some of everything.
fn scribble(canvas: &mut Canvas, random: &Random, pictures: &[String]) {
    let byte = || random.range(0..=255) as u8;
    let color = || Color::rgba(byte(), byte(), byte(), random.range(100..=400).min(255) as u8);
    let point = || Vec2::new(random.unit() * 420.0 - 20.0, random.unit() * 250.0 - 20.0);
    let coin = || random.range(0..=1) == 1;
    canvas.clear(color());
    for round in 0..60 {
        canvas.set_clip((round % 5 == 0).then(|| Rect::new(point() / 2.0, point())));
        canvas.light(point(), Light::new(20.0 + random.unit() * 60.0).with_color(color()).with_flicker(0.5));
        if round == 25 || round == 41 {
            let mut walls = Walls::new(24, 14, Vec2::splat(16.0));
            (0..40).for_each(|_| walls.set(random.range(0..=23) as i32, random.range(0..=13) as i32, Ground::Wall));
            canvas.darken(color(), Obstacles { walls: &walls, depth: 20.0 });
        }
        canvas.rect(point(), point() / 9.0, color());
        canvas.circle(point(), random.unit() * 14.0, color());
        canvas.ring(point(), random.unit() * 30.0, color());
        canvas.line(point(), point(), color());
        canvas.text_with("Épée 42 Ж", point(), TextStyle::new(color()).with_shadow(coin()));
        let look = Look::new().with_flip_x(coin()).with_flip_y(coin()).with_tint(color()).with_flash(random.unit());
        let turn = if coin() { random.unit() * 7.0 } else { 0.0 };
        canvas.sprite_with("hero", point(), look.with_rotation(turn).with_scale(0.5 + 2.0 * random.unit()));
        for path in pictures {
            let picture = canvas.picture(path, None);
            let to = Rect::new(point(), Vec2::new(40.0, 17.0));
            canvas.draw_picture(picture, picture.whole(), to, Default::default());
        }
    }
}

#[test]
fn the_gpu_and_the_cpu_draw_the_same_picture() {
    with_gpu(|gpu, painter| {
        let (folder, random, mut canvas) = (tempfile::tempdir().unwrap(), Random::new(1), assets::canvas());
        let (mut pictures, mut shapes, mut most_batches) = (Vec::new(), [false; 4], 0);
        // Each frame adds a picture, so that pages are updated in part, and the last needs a second page.
        for (target, new_picture) in [([384, 216], [9, 7]), ([768, 500], [2048, 40]), ([576, 281], [30, 2048])] {
            pictures.push(noise(&folder, &random, new_picture));
            canvas.begin(target, Vec2::new(384.0, 216.0), Color::rgb(90, 10, 200), 0.0);
            scribble(&mut canvas, &random, &pictures);
            canvas.frame().quads.iter().for_each(|quad| shapes[usize::from(quad.shape)] = true);
            most_batches = most_batches.max(canvas.frame().batches.len());

            let (on_gpu, on_cpu) = (on_gpu(gpu, painter, &canvas).unwrap(), canvas.to_image().to_rgba());
            assert_eq!(on_gpu.len(), on_cpu.len());
            // Each layer of a pixel may round the other way. A wrong texel is off by far more.
            let worst = on_gpu.iter().zip(&on_cpu).map(|(a, b)| a.abs_diff(*b)).max().unwrap();
            assert!(worst <= 4, "at {target:?} a colour differs by {worst} of 255");
        }
        assert!(shapes[usize::from(Quad::CIRCLE)] && shapes == [true; 4] && most_batches > 1);
    });
}

#[test]
fn an_empty_frame_and_a_crowded_one_are_both_drawn_whole() {
    with_gpu(|gpu, painter| {
        let mut canvas = assets::canvas();
        for count in [0, 128 * 128, 5] {
            canvas.begin([128, 128], Vec2::splat(128.0), Color::BLACK, 0.0);
            (0..count).for_each(|i| {
                canvas.rect(Vec2::new((i % 128) as f32, (i / 128) as f32), Vec2::splat(1.0), Color::WHITE)
            });
            assert_eq!(on_gpu(gpu, painter, &canvas).unwrap().chunks(4).filter(|pixel| pixel[0] == 255).count(), count);
        }
    });
}

#[test]
fn a_lost_device_and_a_window_too_large_are_errors_and_not_panics() {
    with_gpu(|gpu, painter| {
        assert!(gpu.check_size([2048, 2048]).is_ok());
        assert!(gpu.check_size([1 << 20, 10]).unwrap_err().message().contains("1048576 x 10"));

        let mut canvas = assets::canvas();
        canvas.text("still here", Vec2::ZERO, Color::WHITE);
        let target = target(gpu, &canvas);
        painter.paint(gpu, canvas.frame(), &target).unwrap();
        gpu.device.destroy();
        gpu.device.poll(wgpu::PollType::wait_indefinitely()).ok();
        assert!(painter.paint(gpu, canvas.frame(), &target).is_err());
    });
}
