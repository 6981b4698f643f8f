"""The types that clients send and get. The OpenAPI document, and the browser's types, are made from them."""
