//! Bodies that hold settings. Their members are a form's fields, so a new setting has one name and one check for both.

use serde_json::{Map, Value};

use crate::text::Locale;
use crate::web::form::Form;

/// The form that `bind` makes, with the present values.
pub fn form_of<T>(bind: impl FnOnce(&mut Form) -> T) -> Form {
    let mut form = Form::blank(Locale::default());
    bind(&mut form);
    form
}

pub type Members = Map<String, Value>;

/// Declares a body whose members are the fields that a function binds.
macro_rules! settings_body {
    ($name:ident, $bind:expr) => {
        #[derive(serde::Serialize, serde::Deserialize)]
        struct $name(super::settings::Members);

        impl utoipa::PartialSchema for $name {
            fn schema() -> utoipa::openapi::RefOr<utoipa::openapi::Schema> {
                super::settings::form_of($bind).schema().into()
            }
        }

        impl utoipa::ToSchema for $name {}
    };
}
pub(super) use settings_body;
