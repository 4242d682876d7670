device: cpu
camera: '1'
mm_per_pixel: 0.25
region:
- 10
- 20
- 1270
- 700
view:
- 1280
- 720
pin: 743a0866e57afe7f9d1456db334d0ba3-541a912ed6e54e2a5b0724582b6a9990039be18592fe3f67
plant:
  station: frame 3
  modbus: {host: 127.0.0.1, stop_coil: 0, heartbeat_coil: 1}
