//! The window with no graphics driver: winit gives the events, and the processor draws.

use super::painter::Painter;
use super::picture::Picture;
use super::shapes::Area;
use crate::base::{Error, Result};
use eframe::egui::{self, Event, ViewportBuilder, ViewportCommand, ViewportEvent, ViewportId, ViewportInfo};
use egui_winit::ActionRequested;
use softbuffer::{SoftBufferError, Surface};
use std::num::NonZeroU32;
use std::sync::Arc;
use std::time::{Duration, Instant};
use winit::application::ApplicationHandler;
use winit::event::{DeviceEvent, DeviceId, WindowEvent};
use winit::event_loop::{ActiveEventLoop, ControlFlow, EventLoop};
use winit::window::{Window, WindowId};

/// The least time from the start of one frame to that of the next, since nothing waits for the monitor.
const FRAME: Duration = Duration::from_micros(16_667);

/// Shows `app` in a window like `viewport` until that is closed.
pub fn run(app: impl eframe::App, viewport: ViewportBuilder) -> Result<()> {
    let event_loop = EventLoop::with_user_event().build().map_err(|_| Error::new(super::NO_ANSWER))?;
    let (ctx, proxy, own_thread) = (egui::Context::default(), event_loop.create_proxy(), std::thread::current().id());
    // What this thread asks for comes with the frame's output.
    ctx.set_request_repaint_callback(move |asked| {
        if std::thread::current().id() != own_thread {
            proxy.send_event(asked.delay).ok();
        }
    });
    let (now, picture) = (Instant::now(), Picture::default());
    let mut shell = Shell {
        app,
        ctx,
        viewport,
        open: None,
        painter: Painter::default(),
        picture,
        last: now,
        due: Some(now),
        result: Ok(()),
    };
    let ran = event_loop.run_app(&mut shell);
    shell.result.and(ran.map_err(|cause| Error::new(format!("the connection to the display was lost ({cause})"))))
}

/// What eframe is to an app that the GPU draws.
struct Shell<A> {
    app: A,
    ctx: egui::Context,
    viewport: ViewportBuilder,
    open: Option<Open>,
    painter: Painter,
    picture: Picture,
    /// When the last frame began.
    last: Instant,
    /// When the next is wanted, if one is.
    due: Option<Instant>,
    result: Result<()>,
}

/// The window, once there is one.
struct Open {
    input: egui_winit::State,
    info: ViewportInfo,
    surface: Surface<Arc<Window>, Arc<Window>>,
    window: Arc<Window>,
}

impl<A: eframe::App> Shell<A> {
    /// Has a frame come after `delay` at the latest.
    fn ask_for_frame(&mut self, delay: Duration) {
        self.due = self.due.into_iter().chain(Instant::now().checked_add(delay)).min();
    }

    /// Runs and shows one frame. If the window is `exposed`, the system has lost what it showed.
    fn frame(&mut self, event_loop: &ActiveEventLoop, exposed: bool) {
        let Shell { app, ctx, open: Some(open), painter, picture, .. } = self else { return };
        (self.last, self.due) = (Instant::now(), None);
        egui_winit::update_viewport_info(&mut open.info, ctx, &open.window, false);
        let mut input = open.input.take_egui_input(&open.window);
        input.viewports.insert(ViewportId::ROOT, open.info.clone());
        open.info.events.clear();
        app.raw_input_hook(ctx, &mut input);
        // The only public way to a frame with no renderer behind it.
        let (closing, mut frame) = (input.viewport().close_requested(), eframe::Frame::_new_kittest());
        let mut output = ctx.run_ui(input, |ui| {
            app.logic(ui.ctx(), &mut frame);
            app.ui(ui, &mut frame);
        });
        painter.update(&mut output.textures_delta);
        open.input.handle_platform_output_with_event_loop(&open.window, event_loop, output.platform_output);
        let root = output.viewport_output.remove(&ViewportId::ROOT);
        let (commands, delay) = root.map_or((Vec::new(), Duration::MAX), |root| (root.commands, root.repaint_delay));
        if closing && !commands.contains(&ViewportCommand::CancelClose) {
            return event_loop.exit();
        }
        let has_news = open.obey(ctx, commands);

        let (size, density) = (open.window.inner_size(), output.pixels_per_point);
        let size = [size.width as usize, size.height as usize];
        let changed = picture.show(painter, &ctx.tessellate(output.shapes, density), density, size);
        if let Err(cause) = open.present(picture, size, &if exposed { vec![[0, 0, size[0], size[1]]] } else { changed })
        {
            self.result = Err(Error::new(format!("cannot draw in the window: {cause}")));
            event_loop.exit();
        }
        self.ask_for_frame(if has_news { Duration::ZERO } else { delay });
    }
}

impl Open {
    /// Opens a window like `viewport`.
    fn new(ctx: &egui::Context, event_loop: &ActiveEventLoop, viewport: &ViewportBuilder) -> Result<Open> {
        let refused = |cause: &dyn std::fmt::Display| Error::new(format!("the editor cannot open its window: {cause}"));
        let window = Arc::new(egui_winit::create_window(ctx, event_loop, viewport).map_err(|cause| refused(&cause))?);
        let surface =
            softbuffer::Context::new(window.clone()).and_then(|context| Surface::new(&context, window.clone()));
        let (density, mut info) = (Some(window.scale_factor() as f32), ViewportInfo::default());
        let input = egui_winit::State::new(ctx.clone(), ViewportId::ROOT, &window, density, window.theme(), None);
        egui_winit::update_viewport_info(&mut info, ctx, &window, true);
        Ok(Open { input, info, surface: surface.map_err(|cause| refused(&cause))?, window })
    }

    /// Does what the app asks of its window. Returns whether that leaves events for the next frame.
    fn obey(&mut self, ctx: &egui::Context, commands: Vec<ViewportCommand>) -> bool {
        let mut actions = Vec::new();
        egui_winit::process_viewport_commands(ctx, &mut self.info, commands, &self.window, &mut actions);
        for action in actions {
            let event = match action {
                ActionRequested::Cut => Some(Event::Cut),
                ActionRequested::Copy => Some(Event::Copy),
                ActionRequested::Paste => self.input.clipboard_text().map(|it| Event::Paste(it.replace("\r\n", "\n"))),
                _ => None,
            };
            self.input.egui_input_mut().events.extend(event);
        }
        !self.info.events.is_empty() || !self.input.egui_input().events.is_empty()
    }

    /// Shows the `areas` of `picture`, which has this `size`.
    fn present(&mut self, picture: &Picture, size: [usize; 2], areas: &[Area]) -> Result<(), SoftBufferError> {
        let length = |length: usize| NonZeroU32::new(length as u32);
        let (Some(width), Some(height), [_, ..]) = (length(size[0]), length(size[1]), areas) else { return Ok(()) };
        let rect = |&[left, top, right, bottom]: &Area| {
            Some(softbuffer::Rect {
                x: left as u32,
                y: top as u32,
                width: length(right - left)?,
                height: length(bottom - top)?,
            })
        };
        self.surface.resize(width, height)?;
        let mut buffer = self.surface.buffer_mut()?;
        buffer.copy_from_slice(&picture.pixels);
        buffer.present_with_damage(&Vec::from_iter(areas.iter().filter_map(rect)))
    }
}

impl<A: eframe::App> ApplicationHandler<Duration> for Shell<A> {
    fn resumed(&mut self, event_loop: &ActiveEventLoop) {
        if self.open.is_none() {
            self.result = Open::new(&self.ctx, event_loop, &self.viewport).map(|open| self.open = Some(open));
        }
        if self.result.is_err() {
            event_loop.exit();
        }
    }

    fn user_event(&mut self, _: &ActiveEventLoop, delay: Duration) {
        self.ask_for_frame(delay);
    }

    fn window_event(&mut self, event_loop: &ActiveEventLoop, _: WindowId, event: WindowEvent) {
        let Some(open) = &mut self.open else { return };
        match event {
            WindowEvent::RedrawRequested => return self.frame(event_loop, true),
            WindowEvent::Destroyed => return event_loop.exit(),
            WindowEvent::CloseRequested => open.info.events.push(ViewportEvent::Close),
            _ => {}
        }
        if open.input.on_window_event(&open.window, &event).repaint {
            self.ask_for_frame(Duration::ZERO);
        }
    }

    fn device_event(&mut self, _: &ActiveEventLoop, _: DeviceId, event: DeviceEvent) {
        if let (Some(open), DeviceEvent::MouseMotion { delta }) = (&mut self.open, event)
            && open.input.is_any_pointer_button_down()
            && open.input.on_mouse_motion(delta)
        {
            self.ask_for_frame(Duration::ZERO);
        }
    }

    /// Frames begin here and not at a redraw, which a hidden window never gets: it still keeps drafts, and can be closed.
    fn about_to_wait(&mut self, event_loop: &ActiveEventLoop) {
        let next = |shell: &Self| shell.due.map(|due| due.max(shell.last + FRAME));
        if !event_loop.exiting() && next(self).is_some_and(|next| next <= Instant::now()) {
            self.frame(event_loop, false);
        }
        event_loop.set_control_flow(next(self).map_or(ControlFlow::Wait, ControlFlow::WaitUntil));
    }

    /// The clipboard and the surface must go before the display does.
    fn exiting(&mut self, _: &ActiveEventLoop) {
        self.open = None;
    }
}
