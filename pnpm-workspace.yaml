packages:
  - packages/*
  - examples/*
  - test
  - test/runners/*
  - bench

allowBuilds:
  "@parcel/watcher": false
  esbuild: false
  sharp: false
  unrs-resolver: false
