services:
  courtclerk:
    build: .
    # The machine's own network, so that the QR code has its address and courtclerk.local can be announced.
    # Where that isn't possible, put `ports: ["8765:8765"]` in its place.
    network_mode: host
    volumes:
      - games:/data
    restart: unless-stopped
    stop_grace_period: 20s

volumes:
  games:
