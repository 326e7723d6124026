openapi: 3.1.0
info:
  title: teenshark
  version: 1.0.0
paths: {}
