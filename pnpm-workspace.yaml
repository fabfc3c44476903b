packages:
  - packages/*
  - examples/*
  - test
  - test/runners/*
  - bench

allowBuilds:
  "@parcel/watcher": false
  esbuild: false
  unrs-resolver: false
