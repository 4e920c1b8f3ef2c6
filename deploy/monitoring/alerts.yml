groups:
  - name: matchtable
    rules:
      - alert: MatchtableDown
        expr: up{job="matchtable"} == 0
        for: 2m
        labels: { severity: critical }
        annotations:
          summary: "{{ $labels.instance }} does not answer, or refuses the token. Read its log."

      - alert: MatchtableRestarting
        expr: changes(process_start_time_seconds{job="matchtable"}[15m]) >= 3
        labels: { severity: critical }
        annotations:
          summary: "{{ $labels.instance }} keeps restarting. Read its log, and check its memory limit."

      - alert: MatchtableCannotSave
        expr: increase(matchtable_refusals_total{job="matchtable", code=~"store-unavailable|cluster-unavailable"}[5m]) > 0
        for: 1m
        labels: { severity: critical }
        annotations:
          summary: "{{ $labels.instance }} refuses moves with {{ $labels.code }}. Check the disk, PostgreSQL and Redis."

      - alert: MatchtableFault
        expr: increase(matchtable_refusals_total{job="matchtable", code=~"server-error|table-suspended"}[10m]) > 0
        labels: { severity: warning }
        annotations:
          summary: "{{ $labels.instance }} answered {{ $labels.code }}. Its log has the cause."

      - alert: MatchtableFull
        expr: increase(matchtable_refusals_total{job="matchtable", code="server-full"}[10m]) > 0
        labels: { severity: warning }
        annotations:
          summary: "{{ $labels.instance }} turns new tables away. Raise MAX_TABLES, or add a process."

      - alert: MatchtableSlowMoves
        expr: histogram_quantile(0.99, rate(matchtable_move_seconds_bucket{job="matchtable"}[5m])) > 0.25
        for: 10m
        labels: { severity: warning }
        annotations:
          summary: "On {{ $labels.instance }}, one move in a hundred takes over 250 ms. Slow commits mean the store, and lag means the CPU."

      - alert: MatchtableOverloaded
        expr: avg_over_time(matchtable_event_loop_lag_seconds{job="matchtable"}[5m]) > 0.1
        for: 10m
        labels: { severity: warning }
        annotations:
          summary: "{{ $labels.instance }} is short of CPU. Give it a core of its own, or add a process."
