cases:
  - name: gives 150
    inputs: { timesheet: "Week 12: 40 regular hours and 5 hours of overtime. Overtime is paid at $30 an hour." }
    expect:
      answer: { pattern: '\b150\b' }
  - name: gives 100
    inputs: { timesheet: "Overtime pays $25 an hour. Badge 81 did 4 hours of overtime in 2 days." }
    expect:
      answer: { pattern: '\b100\b' }
