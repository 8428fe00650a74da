//! `new`, its template and the tutorial. Building a project takes too long for here: .ci/release-installs does that.

mod new;
