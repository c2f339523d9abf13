//! Tests of the built program, through its commands and routes, and of the source tree's own rules.

mod api;
mod browser;
mod cli;
mod corpus;
mod days;
mod manual;
mod pages;
mod released_api;
mod service;
mod source;
mod support;
