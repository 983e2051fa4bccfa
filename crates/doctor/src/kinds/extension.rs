//! What extends the API server: webhooks, APIServices and CRDs.

use super::meta::Selector;
use crate::node::Node;
use crate::view::{Flag, Int, List, Map, Text, views};

views! {
    WebhookConfiguration {
        webhooks: List<Webhook> = "webhooks",
    }
    Webhook {
        name: Text = "name",
        client_config: ClientConfig = "clientConfig",
        rules: List<WebhookRule> = "rules",
        failure_policy: Text = "failurePolicy",
        match_policy: Text = "matchPolicy",
        namespace_selector: Selector = "namespaceSelector",
        object_selector: Selector = "objectSelector",
        match_conditions: List<MatchCondition> = "matchConditions",
    }
    WebhookRule {
        operations: List<Text> = "operations",
        api_groups: List<Text> = "apiGroups",
        api_versions: List<Text> = "apiVersions",
        resources: List<Text> = "resources",
        scope: Text = "scope",
    }
    MatchCondition {
        expression: Text = "expression",
    }
    ClientConfig {
        service: ServiceReference = "service",
        ca_bundle: Text = "caBundle",
    }
    ServiceReference {
        namespace: Text = "namespace",
        name: Text = "name",
        port: Int = "port",
        path: Text = "path",
    }
    ApiService {
        group: Text = "spec"."group",
        client_config: ClientConfig = "spec",
    }
    /// Of `v1`, or of the `v1beta1` that old releases still ship.
    Crd {
        group: Text = "spec"."group",
        scope: Text = "spec"."scope",
        names: CrdNames = "spec"."names",
        versions: List<CrdVersion> = "spec"."versions",
        stored_versions: List<Text> = "status"."storedVersions",
        conversion: Conversion = "spec"."conversion",
        only_version: Text = "spec"."version",
        only_schema: Schema = "spec"."validation"."openAPIV3Schema",
        preserve_unknown_fields: Flag = "spec"."preserveUnknownFields",
    }
    CrdNames {
        kind: Text = "kind",
        plural: Text = "plural",
        singular: Text = "singular",
    }
    CrdVersion {
        name: Text = "name",
        served: Flag = "served",
        storage: Flag = "storage",
        status_subresource: Node = "subresources"."status",
        schema: Schema = "schema"."openAPIV3Schema",
    }
    Conversion {
        strategy: Text = "strategy",
        client_config: ClientConfig = "webhook"."clientConfig" | "webhookClientConfig",
    }
    Schema {
        kind: Text = "type",
        properties: Map<Schema> = "properties",
        additional_properties: Schema = "additionalProperties",
        items: Schema = "items",
        required: List<Text> = "required",
        nullable: Flag = "nullable",
        default: Node = "default",
        allowed: List<Node> = "enum",
        pattern: Text = "pattern",
        int_or_string: Flag = "x-kubernetes-int-or-string",
        embedded_resource: Flag = "x-kubernetes-embedded-resource",
        preserve_unknown_fields: Flag = "x-kubernetes-preserve-unknown-fields",
    }
}
