# Scrapes Matchtable and evaluates its alerts. See docs/monitoring.md.
global:
  scrape_interval: 15s
  evaluation_interval: 15s

rule_files: [alerts.yml]

scrape_configs:
  # The dashboard and the alerts look for this job's name.
  - job_name: matchtable
    authorization:
      # A file beside this one that holds ADMIN_TOKEN.
      credentials_file: admin-token
    static_configs:
      # In a cluster, list each process's own address, not the proxy's.
      - targets: ["localhost:2567"]
