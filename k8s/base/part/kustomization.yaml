# What each folder in ../parts makes its own. A pod runs the part that its component label names.
resources:
  - deployment.yaml
  - scaling.yaml
