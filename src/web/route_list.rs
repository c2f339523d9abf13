//! Every route, as actix itself reports them, for the test that tries each one in each role.

use actix_web::introspection::{IntrospectionNode, IntrospectionTree};
use actix_web::web::{self, Data, Json};
use actix_web::{App, rt, test};

fn list(node: &IntrospectionNode) -> Vec<(String, String)> {
    let methods = node.methods.iter().map(|method| (method.to_string(), node.full_path.clone()));
    methods.chain(node.children.iter().flat_map(list)).collect()
}

/// Each route's method and pattern.
pub fn routes() -> Vec<(String, String)> {
    // actix gives its tree only to a handler.
    let report = async |tree: Data<IntrospectionTree>| Json(list(&tree.root));
    let app = App::new().service(web::resource("/routes").to(report)).configure(super::configure);
    rt::System::new().block_on(async {
        let request = test::TestRequest::with_uri("/routes").to_request();
        test::call_and_read_body_json(&test::init_service(app).await, request).await
    })
}
