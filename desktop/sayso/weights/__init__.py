"""Getting the published weights, checking them and building their ONNX graphs."""
