frozenAt: 1798608491451
shown:
  status:
    tasks:
      - id: shop
        goal: |-
          Shop

          Each of these items has been proven by itself and committed. What is left is that they work together, and that the checks pass on the whole.

          - 1: Cart
          - 2: Refunds
          - 3: Emails

          Amounts are whole cents.
        role: developer
        status: paused
        reason: its supervisor is gone
        iteration: 0
        spawn: 1
        session: null
        host: null
        root: /SCRATCH/worktrees/shop
        createdAt: 2026-12-30T05:28:10.555Z
        updatedAt: 2026-12-30T05:28:11.035Z
        next: "`ouroboros run --resume shop`"
        minutes: 0
        costUsd: 0
        totalMinutes: 0
        totalCostUsd: 0
        totalTokens: 0
        limits:
          iterations: 10
          spawns: 3
          minutes: 720
          checkMinutes: 10
          cycles: 3
          parallelBranches: 2
        requireReview: true
        requirements:
          - id: items
            kind: plan-items
            state: unmet
            text: 2 items not proven
          - id: 'grep good answer || { echo "FAIL: the answer is bad"; exit 1; }'
            kind: checks
            state: unmet
            text: 'grep good answer || { echo "FAIL: the answer is bad"; exit 1; } failed (FAIL: the answer is bad)'
          - id: review
            kind: review
            state: open
            text: this change has not been reviewed
        checks:
          - command: 'grep good answer || { echo "FAIL: the answer is bad"; exit 1; }'
            outcome: failed
            tree: 0f0a5442b823aac307cd5181870f6da91a1d2ee0
            log: /SCRATCH/my project/.git/ouroboros/tasks/shop/logs/1798608490632-18371-test.log
        review: null
        denied: []
        criteria: []
        findings: []
        oldFailures: []
        flaky: []
        notVerified: []
        completedTree: null
    problems: []
    branch_plans:
      - slug: shop
        branch: ouroboros/shop
        status: failed
        plan: true
        task: shop
        finding: "Plan: Shop"
        base: main
        base_commit: 32d122937d54dcaffd22159ce0c671d907a76940
        session: null
        pid: 99999999
        pid_started: "248516"
        pid_namespace: PID_NAMESPACE
        pid_boot: f8597e5b-956a-4e03-9314-51761a7cb505
        pid_heartbeat: /SCRATCH/my project/.git/ouroboros/alive/f8597e5b-956a-4e03-9314-51761a7cb505-pid4026531836-18371-248516
        worktree: /SCRATCH/worktrees/shop
        reason: the worker died without a marker
  log shop:
    id: shop
    status: paused
    events:
      - at: 2026-12-30T05:28:10.581Z
        type: started
        terms:
          role: developer
          commands:
            - 'grep good answer || { echo "FAIL: the answer is bad"; exit 1; }'
          untested: false
          notVerified: []
          requireReview: true
          iterations: 10
          minutes: 720
        tree: 0f0a5442b823aac307cd5181870f6da91a1d2ee0
        text: 'Task shop. Checks: grep good answer || { echo "FAIL: the answer is bad"; exit 1; }. Review required. Limits: 10 iterations, 720 min.'
      - at: 2026-12-30T05:28:10.662Z
        type: baseline
        failing:
          - command: 'grep good answer || { echo "FAIL: the answer is bad"; exit 1; }'
            headline: "FAIL: the answer is bad"
            total: 0
            names: []
        text: 'grep good answer || { echo "FAIL: the answer is bad"; exit 1; } failed before any change (FAIL: the answer is bad). Its failures can''t all be told apart, so it has to pass in the end'
      - at: 2026-12-30T05:28:10.669Z
        type: item
        item: "1"
        title: Cart
        status: active
        cause: null
        text: "1 Cart: under way"
      - at: 2026-12-30T05:28:10.746Z
        type: item
        item: "2"
        title: Refunds
        status: active
        cause: null
        text: "2 Refunds: under way"
      - at: 2026-12-30T05:28:11.032Z
        type: item
        item: "1"
        title: Cart
        status: complete
        commit: a3f049d485706f97be813b48f8aef74bd291c9de
        cause: null
        text: "1 Cart: proven as a3f049d"
      - at: 2026-12-30T05:28:11.035Z
        type: item
        item: "3"
        title: Emails
        status: active
        cause: null
        text: "3 Emails: under way"
  state get:
    version: 1
    branch_plans:
      - slug: shop
        branch: ouroboros/shop
        status: in-progress
        plan: true
        task: shop
        finding: "Plan: Shop"
        base: main
        base_commit: 32d122937d54dcaffd22159ce0c671d907a76940
        session: null
        pid: 99999999
        pid_started: "248516"
        pid_namespace: PID_NAMESPACE
        pid_boot: f8597e5b-956a-4e03-9314-51761a7cb505
        pid_heartbeat: /SCRATCH/my project/.git/ouroboros/alive/f8597e5b-956a-4e03-9314-51761a7cb505-pid4026531836-18371-248516
        worktree: /SCRATCH/worktrees/shop
  status shop:
    id: shop
    goal: |-
      Shop

      Each of these items has been proven by itself and committed. What is left is that they work together, and that the checks pass on the whole.

      - 1: Cart
      - 2: Refunds
      - 3: Emails

      Amounts are whole cents.
    role: developer
    status: paused
    reason: its supervisor is gone
    iteration: 0
    spawn: 1
    session: null
    host: null
    root: /SCRATCH/worktrees/shop
    createdAt: 2026-12-30T05:28:10.555Z
    updatedAt: 2026-12-30T05:28:11.035Z
    next: "`ouroboros run --resume shop`"
    minutes: 0
    costUsd: 0
    totalMinutes: 0
    totalCostUsd: 0
    totalTokens: 0
    limits:
      iterations: 10
      spawns: 3
      minutes: 720
      checkMinutes: 10
      cycles: 3
      parallelBranches: 2
    requireReview: true
    requirements:
      - id: items
        kind: plan-items
        state: unmet
        text: 2 items not proven
      - id: 'grep good answer || { echo "FAIL: the answer is bad"; exit 1; }'
        kind: checks
        state: unmet
        text: 'grep good answer || { echo "FAIL: the answer is bad"; exit 1; } failed (FAIL: the answer is bad)'
      - id: review
        kind: review
        state: open
        text: this change has not been reviewed
    checks:
      - command: 'grep good answer || { echo "FAIL: the answer is bad"; exit 1; }'
        outcome: failed
        tree: 0f0a5442b823aac307cd5181870f6da91a1d2ee0
        log: /SCRATCH/my project/.git/ouroboros/tasks/shop/logs/1798608490632-18371-test.log
    review: null
    denied: []
    criteria: []
    findings: []
    oldFailures: []
    flaky: []
    notVerified: []
    completedTree: null
    title: Shop
    branch: ouroboros/shop
    optional: []
    items:
      - id: "1"
        title: Cart
        status: complete
        commit: a3f049d485706f97be813b48f8aef74bd291c9de
        reason: null
        branch: null
        task: shop+1
      - id: "2"
        title: Refunds
        status: pending
        commit: null
        reason: null
        branch: null
        task: shop+2
      - id: "3"
        title: Emails
        status: pending
        commit: null
        reason: null
        branch: null
        task: shop+3
files:
  my project/.git/HEAD: |
    ref: refs/heads/main
  my project/.git/ouroboros/events.jsonl: |
    {"timestamp":"2026-12-30T05:28:10.585Z","type":"started","terms":{"role":"developer","commands":["grep good answer || { echo \"FAIL: the answer is bad\"; exit 1; }"],"untested":false,"notVerified":[],"requireReview":true,"iterations":10,"minutes":720},"tree":"0f0a5442b823aac307cd5181870f6da91a1d2ee0","text":"Task shop. Checks: grep good answer || { echo \"FAIL: the answer is bad\"; exit 1; }. Review required. Limits: 10 iterations, 720 min.","taskId":"shop","status":"active"}
    {"timestamp":"2026-12-30T05:28:10.664Z","type":"baseline","failing":[{"command":"grep good answer || { echo \"FAIL: the answer is bad\"; exit 1; }","headline":"FAIL: the answer is bad","total":0,"names":[]}],"text":"grep good answer || { echo \"FAIL: the answer is bad\"; exit 1; } failed before any change (FAIL: the answer is bad). Its failures can't all be told apart, so it has to pass in the end","taskId":"shop","status":"active"}
    {"timestamp":"2026-12-30T05:28:10.670Z","type":"item","item":"1","title":"Cart","status":"active","cause":null,"text":"1 Cart: under way","taskId":"shop"}
    {"timestamp":"2026-12-30T05:28:10.708Z","type":"started","terms":{"role":"developer","commands":["grep good answer || { echo \"FAIL: the answer is bad\"; exit 1; }"],"untested":false,"notVerified":[],"requireReview":true,"iterations":10,"minutes":120},"tree":"555edd3245009895ded89e7c467b5c0c4b963be5","text":"Task shop+1. Checks: grep good answer || { echo \"FAIL: the answer is bad\"; exit 1; }. Review required. Limits: 10 iterations, 120 min.","taskId":"shop+1","status":"active"}
    {"timestamp":"2026-12-30T05:28:10.747Z","type":"item","item":"2","title":"Refunds","status":"active","cause":null,"text":"2 Refunds: under way","taskId":"shop"}
    {"timestamp":"2026-12-30T05:28:10.785Z","type":"started","terms":{"role":"developer","commands":["grep good answer || { echo \"FAIL: the answer is bad\"; exit 1; }"],"untested":false,"notVerified":[],"requireReview":true,"iterations":10,"minutes":120},"tree":"555edd3245009895ded89e7c467b5c0c4b963be5","text":"Task shop+2. Checks: grep good answer || { echo \"FAIL: the answer is bad\"; exit 1; }. Review required. Limits: 10 iterations, 120 min.","taskId":"shop+2","status":"active"}
    {"timestamp":"2026-12-30T05:28:10.915Z","type":"review","verdict":"approved","report":"","overrules":false,"tree":"c38d470990d434d81823061add7527481baafe02","text":"Review approved","taskId":"shop+1","status":"active"}
    {"timestamp":"2026-12-30T05:28:10.955Z","type":"complete","cause":{"type":"proven","requirements":[{"id":"grep good answer || { echo \"FAIL: the answer is bad\"; exit 1; }","state":"met","facts":{"is":"run","command":"grep good answer || { echo \"FAIL: the answer is bad\"; exit 1; }","outcome":"passed","headline":""},"kind":"checks"},{"id":"review","state":"met","facts":{"is":"approved"},"kind":"review"}],"tree":"c38d470990d434d81823061add7527481baafe02","changedFiles":2,"minutes":0.004116666666666667},"iteration":1,"tree":"c38d470990d434d81823061add7527481baafe02","checks":[{"command":"grep good answer || { echo \"FAIL: the answer is bad\"; exit 1; }","outcome":"passed","exitCode":0,"durationMs":6,"headline":"","log":"/SCRATCH/my project/.git/ouroboros/tasks/shop/items/shop+1/logs/1798608490812-18371-test.log"}],"findings":[],"text":"Complete: grep good answer || { echo \"FAIL: the answer is bad\"; exit … passed, review approved (tree c38d47, 2 files, 1 min)","taskId":"shop+1","status":"complete"}
    {"timestamp":"2026-12-30T05:28:11.033Z","type":"item","item":"1","title":"Cart","status":"active","commit":"a3f049d485706f97be813b48f8aef74bd291c9de","cause":null,"text":"1 Cart: proven as a3f049d","taskId":"shop"}
    {"timestamp":"2026-12-30T05:28:11.036Z","type":"item","item":"3","title":"Emails","status":"active","cause":null,"text":"3 Emails: under way","taskId":"shop"}
    {"timestamp":"2026-12-30T05:28:11.072Z","type":"started","terms":{"role":"developer","commands":["grep good answer || { echo \"FAIL: the answer is bad\"; exit 1; }"],"untested":false,"notVerified":[],"requireReview":true,"iterations":10,"minutes":120},"tree":"c38d470990d434d81823061add7527481baafe02","text":"Task shop+3. Checks: grep good answer || { echo \"FAIL: the answer is bad\"; exit 1; }. Review required. Limits: 10 iterations, 120 min.","taskId":"shop+3","status":"active"}
  my project/.git/ouroboros/jobs/state.json: |
    {
      "version": 1,
      "branch_plans": [
        {
          "slug": "shop",
          "branch": "ouroboros/shop",
          "status": "in-progress",
          "plan": true,
          "task": "shop",
          "finding": "Plan: Shop",
          "base": "main",
          "base_commit": "32d122937d54dcaffd22159ce0c671d907a76940",
          "session": null,
          "pid": 99999999,
          "pid_started": "248516",
          "pid_namespace": "PID_NAMESPACE",
          "pid_boot": "f8597e5b-956a-4e03-9314-51761a7cb505",
          "pid_heartbeat": "/SCRATCH/my project/.git/ouroboros/alive/f8597e5b-956a-4e03-9314-51761a7cb505-pid4026531836-18371-248516",
          "worktree": "/SCRATCH/worktrees/shop"
        }
      ]
    }
  my project/.git/ouroboros/sessions/unowned.shop: shop
  my project/.git/ouroboros/sessions/unowned.shop+2: shop+2
  my project/.git/ouroboros/sessions/unowned.shop+3: shop+3
  my project/.git/ouroboros/shipments/shop.json: |
    {
      "version": 1,
      "id": "shop",
      "branch": "ouroboros/shop",
      "base": "main"
    }
  my project/.git/ouroboros/tasks/shop/items/shop+1/logs/1798608490812-18371-test.log: |
    $ grep good answer || { echo "FAIL: the answer is bad"; exit 1; }
    good
  my project/.git/ouroboros/tasks/shop/items/shop+1/task.json: |
    {
      "version": 2,
      "id": "shop+1",
      "goal": "1: Cart",
      "role": "developer",
      "status": "complete",
      "createdAt": "2026-12-30T05:28:10.705Z",
      "updatedAt": "2026-12-30T05:28:10.959Z",
      "owner": {
        "session": null,
        "host": "argv",
        "process": null,
        "supervisor": null,
        "launcher": "sh"
      },
      "loop": null,
      "item": {
        "plan": "shop",
        "id": "1",
        "file": "plan.md",
        "review": true,
        "overview": "This task is one item of a plan (\"Shop\"), and covers no other. The gate ticks it and commits it, and discards any edit to the plan file. The whole plan is in /SCRATCH/worktrees/shop/.ouroboros/.ephemeral/plan-shop.md\n\nAmounts are whole cents.",
        "earlier": "",
        "rejection": null
      },
      "notes": [],
      "root": "/SCRATCH/worktrees/shop",
      "inMainCheckout": false,
      "start": {
        "tree": "555edd3245009895ded89e7c467b5c0c4b963be5",
        "commit": "32d122937d54dcaffd22159ce0c671d907a76940",
        "branch": "ouroboros/shop.slot-1",
        "at": 1798608490682,
        "earlier": []
      },
      "rules": {
        "settings": {
          "checks": {
            "test": "grep good answer || { echo \"FAIL: the answer is bad\"; exit 1; }"
          },
          "launcher": [
            "sh",
            "agent.sh"
          ],
          "worktreeDir": "../worktrees",
          "requireReview": true,
          "allowOldFailures": false,
          "allow": [],
          "limits": {
            "iterations": 10,
            "spawns": 3,
            "minutes": 120,
            "checkMinutes": 10,
            "cycles": 3,
            "parallelBranches": 2
          },
          "approvalMode": "review",
          "useSuperpowers": false,
          "mergeStrategy": "no-ff",
          "launcherArgs": [],
          "stoppingPoint": {
            "minFilesChanged": 3,
            "maxCommitsBeforeStop": 10,
            "maxDurationMinutes": 120,
            "requireTestsPassing": true,
            "maxComplexityScore": 50
          },
          "branch": {
            "namingPattern": "arm/{armId}/{taskId}-{timestamp}",
            "autoWorkflow": false,
            "autoPush": false,
            "autoCreatePR": false
          }
        },
        "requirements": [
          "plan-items",
          "loop-steps",
          "checkout",
          "git-state",
          "detection",
          "role-work",
          "checks",
          "coverage",
          "weakened-tests",
          "start-tests",
          "change",
          "review",
          "criteria",
          "not-run",
          "ignored"
        ],
        "checks": [
          {
            "kind": "test",
            "command": "grep good answer || { echo \"FAIL: the answer is bad\"; exit 1; }"
          }
        ],
        "notVerified": [],
        "detectLater": false,
        "mayRunChecks": true,
        "allowTestChanges": false,
        "criteria": [],
        "criteriaMade": 0
      },
      "budget": {
        "maxCostUsd": null,
        "maxTokens": null,
        "spawn": 1,
        "goesHeadless": false,
        "window": {
          "clock": {
            "spentMs": 247,
            "since": null
          },
          "costUsd": 0,
          "tokens": 0,
          "firstSpawn": 1
        },
        "earlier": {
          "ms": 0,
          "costUsd": 0,
          "tokens": 0
        }
      },
      "evidence": {
        "seen": {
          "tree": "c38d470990d434d81823061add7527481baafe02",
          "toolCalls": 0,
          "scratchpad": "2761265 104 1798608490704103075"
        },
        "outputs": [
          "plan.md"
        ],
        "results": [
          {
            "kind": "test",
            "command": "grep good answer || { echo \"FAIL: the answer is bad\"; exit 1; }",
            "exitCode": 0,
            "durationMs": 6,
            "log": "/SCRATCH/my project/.git/ouroboros/tasks/shop/items/shop+1/logs/1798608490812-18371-test.log",
            "tree": "c38d470990d434d81823061add7527481baafe02",
            "outcome": "passed",
            "headline": "",
            "excerpt": ""
          }
        ],
        "baselines": {
          "grep good answer || { echo \"FAIL: the answer is bad\"; exit 1; }": {
            "taken": true,
            "headline": "FAIL: the answer is bad",
            "unread": false,
            "failures": []
          }
        },
        "failedOn": [],
        "observations": {
          "plan-items": {
            "tree": "c38d470990d434d81823061add7527481baafe02",
            "value": null
          },
          "checkout": {
            "tree": "c38d470990d434d81823061add7527481baafe02",
            "value": null
          },
          "git-state": {
            "tree": "c38d470990d434d81823061add7527481baafe02",
            "value": null
          },
          "detection": {
            "tree": "c38d470990d434d81823061add7527481baafe02",
            "value": null
          },
          "role-work": {
            "tree": "c38d470990d434d81823061add7527481baafe02",
            "value": []
          },
          "checks": {
            "tree": "c38d470990d434d81823061add7527481baafe02",
            "value": {
              "unbound": [],
              "moving": []
            }
          },
          "coverage": {
            "tree": "c38d470990d434d81823061add7527481baafe02",
            "value": null
          },
          "weakened-tests": {
            "tree": "c38d470990d434d81823061add7527481baafe02",
            "value": []
          },
          "change": {
            "tree": "c38d470990d434d81823061add7527481baafe02",
            "value": "claimed"
          },
          "ignored": {
            "tree": "c38d470990d434d81823061add7527481baafe02",
            "value": {
              "paths": [],
              "total": 0,
              "runs": [
                [
                  1798608490790,
                  1798608490806.3516
                ]
              ]
            }
          }
        },
        "reviews": [
          {
            "verdict": "approved",
            "report": "",
            "tree": "c38d470990d434d81823061add7527481baafe02",
            "moved": [],
            "answers": {},
            "overrules": false,
            "criteriaMade": 0,
            "heard": 0,
            "sawStartTests": false
          }
        ],
        "rejections": 0,
        "heard": 0,
        "subagents": {
          "agent-launched-1798608490851": {
            "tree": "c38d470990d434d81823061add7527481baafe02",
            "timesSentBack": 0,
            "timesAskedAgain": 0,
            "gaveVerdict": true,
            "shown": "cc779c94bae1f3c338ba24ba6bfd23b30db15d86",
            "answers": {}
          }
        },
        "completedTree": "c38d470990d434d81823061add7527481baafe02"
      },
      "prompts": [],
      "cause": {
        "type": "proven",
        "requirements": [
          {
            "id": "grep good answer || { echo \"FAIL: the answer is bad\"; exit 1; }",
            "state": "met",
            "facts": {
              "is": "run",
              "command": "grep good answer || { echo \"FAIL: the answer is bad\"; exit 1; }",
              "outcome": "passed",
              "headline": ""
            },
            "kind": "checks"
          },
          {
            "id": "review",
            "state": "met",
            "facts": {
              "is": "approved"
            },
            "kind": "review"
          }
        ],
        "tree": "c38d470990d434d81823061add7527481baafe02",
        "changedFiles": 2,
        "minutes": 0.004116666666666667
      },
      "itemsLeft": null,
      "merged": false,
      "context": {
        "iteration": 1,
        "briefDue": false,
        "firstTurnDue": false,
        "typedOn": null,
        "answered": false,
        "baselineDue": false,
        "windingDown": false,
        "waitingSince": null,
        "holds": 0,
        "attempts": [
          {
            "output": "IMPLEMENTATION_COMPLETE\n",
            "tree": "c38d470990d434d81823061add7527481baafe02",
            "changed": true,
            "usedTools": true,
            "rejected": false,
            "failure": null
          }
        ],
        "escalation": null,
        "alarms": {},
        "nudged": {},
        "quietIterations": 0,
        "unansweredReviews": 0
      },
      "denied": [],
      "events": [
        {
          "at": "2026-12-30T05:28:10.706Z",
          "type": "started",
          "terms": {
            "role": "developer",
            "commands": [
              "grep good answer || { echo \"FAIL: the answer is bad\"; exit 1; }"
            ],
            "untested": false,
            "notVerified": [],
            "requireReview": true,
            "iterations": 10,
            "minutes": 120
          },
          "tree": "555edd3245009895ded89e7c467b5c0c4b963be5"
        },
        {
          "at": "2026-12-30T05:28:10.914Z",
          "type": "review",
          "verdict": "approved",
          "report": "",
          "overrules": false,
          "tree": "c38d470990d434d81823061add7527481baafe02"
        },
        {
          "at": "2026-12-30T05:28:10.953Z",
          "type": "complete",
          "cause": {
            "type": "proven",
            "requirements": [
              {
                "id": "grep good answer || { echo \"FAIL: the answer is bad\"; exit 1; }",
                "state": "met",
                "facts": {
                  "is": "run",
                  "command": "grep good answer || { echo \"FAIL: the answer is bad\"; exit 1; }",
                  "outcome": "passed",
                  "headline": ""
                },
                "kind": "checks"
              },
              {
                "id": "review",
                "state": "met",
                "facts": {
                  "is": "approved"
                },
                "kind": "review"
              }
            ],
            "tree": "c38d470990d434d81823061add7527481baafe02",
            "changedFiles": 2,
            "minutes": 0.004116666666666667
          },
          "iteration": 1,
          "tree": "c38d470990d434d81823061add7527481baafe02",
          "checks": [
            {
              "command": "grep good answer || { echo \"FAIL: the answer is bad\"; exit 1; }",
              "outcome": "passed",
              "exitCode": 0,
              "durationMs": 6,
              "headline": "",
              "log": "/SCRATCH/my project/.git/ouroboros/tasks/shop/items/shop+1/logs/1798608490812-18371-test.log"
            }
          ],
          "findings": []
        }
      ]
    }
  my project/.git/ouroboros/tasks/shop/items/shop+2/task.json: |
    {
      "version": 2,
      "id": "shop+2",
      "goal": "2: Refunds",
      "role": "developer",
      "status": "active",
      "createdAt": "2026-12-30T05:28:10.781Z",
      "updatedAt": "2026-12-30T05:28:10.790Z",
      "owner": {
        "session": null,
        "host": "argv",
        "process": null,
        "supervisor": {
          "pid": 99999999,
          "started": "248516",
          "namespace": "PID_NAMESPACE",
          "boot": "f8597e5b-956a-4e03-9314-51761a7cb505",
          "heartbeat": "/SCRATCH/my project/.git/ouroboros/alive/f8597e5b-956a-4e03-9314-51761a7cb505-pid4026531836-18371-248516"
        },
        "launcher": "sh"
      },
      "loop": null,
      "item": {
        "plan": "shop",
        "id": "2",
        "file": "plan.md",
        "review": true,
        "overview": "This task is one item of a plan (\"Shop\"), and covers no other. The gate ticks it and commits it, and discards any edit to the plan file. The whole plan is in /SCRATCH/worktrees/shop.slot-2/.ouroboros/.ephemeral/plan-shop.md\n\nAmounts are whole cents.",
        "earlier": "",
        "rejection": null
      },
      "notes": [],
      "root": "/SCRATCH/worktrees/shop.slot-2",
      "inMainCheckout": false,
      "start": {
        "tree": "555edd3245009895ded89e7c467b5c0c4b963be5",
        "commit": "32d122937d54dcaffd22159ce0c671d907a76940",
        "branch": "ouroboros/shop.slot-2",
        "at": 1798608490756,
        "earlier": []
      },
      "rules": {
        "settings": {
          "checks": {
            "test": "grep good answer || { echo \"FAIL: the answer is bad\"; exit 1; }"
          },
          "launcher": [
            "sh",
            "agent.sh"
          ],
          "worktreeDir": "../worktrees",
          "requireReview": true,
          "allowOldFailures": false,
          "allow": [],
          "limits": {
            "iterations": 10,
            "spawns": 3,
            "minutes": 120,
            "checkMinutes": 10,
            "cycles": 3,
            "parallelBranches": 2
          },
          "approvalMode": "review",
          "useSuperpowers": false,
          "mergeStrategy": "no-ff",
          "launcherArgs": [],
          "stoppingPoint": {
            "minFilesChanged": 3,
            "maxCommitsBeforeStop": 10,
            "maxDurationMinutes": 120,
            "requireTestsPassing": true,
            "maxComplexityScore": 50
          },
          "branch": {
            "namingPattern": "arm/{armId}/{taskId}-{timestamp}",
            "autoWorkflow": false,
            "autoPush": false,
            "autoCreatePR": false
          }
        },
        "requirements": [
          "plan-items",
          "loop-steps",
          "checkout",
          "git-state",
          "detection",
          "role-work",
          "checks",
          "coverage",
          "weakened-tests",
          "start-tests",
          "change",
          "review",
          "criteria",
          "not-run",
          "ignored"
        ],
        "checks": [
          {
            "kind": "test",
            "command": "grep good answer || { echo \"FAIL: the answer is bad\"; exit 1; }"
          }
        ],
        "notVerified": [],
        "detectLater": false,
        "mayRunChecks": true,
        "allowTestChanges": false,
        "criteria": [],
        "criteriaMade": 0
      },
      "budget": {
        "maxCostUsd": null,
        "maxTokens": null,
        "spawn": 1,
        "goesHeadless": false,
        "window": {
          "clock": {
            "spentMs": 0,
            "since": {
              "wall": WALL_CLOCK,
              "steady": STEADY_CLOCK
            }
          },
          "costUsd": 0,
          "tokens": 0,
          "firstSpawn": 1
        },
        "earlier": {
          "ms": 0,
          "costUsd": 0,
          "tokens": 0
        }
      },
      "evidence": {
        "seen": {
          "tree": "555edd3245009895ded89e7c467b5c0c4b963be5",
          "scratchpad": "2761298 107 1798608490778091158",
          "toolCalls": 0
        },
        "outputs": [
          "plan.md"
        ],
        "results": [],
        "baselines": {
          "grep good answer || { echo \"FAIL: the answer is bad\"; exit 1; }": {
            "taken": true,
            "headline": "FAIL: the answer is bad",
            "unread": true,
            "failures": []
          }
        },
        "failedOn": [],
        "observations": {},
        "reviews": [],
        "rejections": 0,
        "heard": 0,
        "subagents": {},
        "completedTree": null
      },
      "prompts": [],
      "cause": null,
      "itemsLeft": null,
      "merged": false,
      "context": {
        "iteration": 0,
        "briefDue": false,
        "firstTurnDue": true,
        "typedOn": null,
        "answered": false,
        "baselineDue": false,
        "windingDown": false,
        "waitingSince": null,
        "holds": 0,
        "attempts": [],
        "escalation": null,
        "alarms": {},
        "nudged": {},
        "quietIterations": 0,
        "unansweredReviews": 0
      },
      "denied": [],
      "events": [
        {
          "at": "2026-12-30T05:28:10.782Z",
          "type": "started",
          "terms": {
            "role": "developer",
            "commands": [
              "grep good answer || { echo \"FAIL: the answer is bad\"; exit 1; }"
            ],
            "untested": false,
            "notVerified": [],
            "requireReview": true,
            "iterations": 10,
            "minutes": 120
          },
          "tree": "555edd3245009895ded89e7c467b5c0c4b963be5"
        }
      ]
    }
  my project/.git/ouroboros/tasks/shop/items/shop+3/task.json: |
    {
      "version": 2,
      "id": "shop+3",
      "goal": "3: Emails",
      "role": "developer",
      "status": "active",
      "createdAt": "2026-12-30T05:28:11.069Z",
      "updatedAt": "2026-12-30T05:28:11.077Z",
      "owner": {
        "session": null,
        "host": "argv",
        "process": null,
        "supervisor": {
          "pid": 99999999,
          "started": "248516",
          "namespace": "PID_NAMESPACE",
          "boot": "f8597e5b-956a-4e03-9314-51761a7cb505",
          "heartbeat": "/SCRATCH/my project/.git/ouroboros/alive/f8597e5b-956a-4e03-9314-51761a7cb505-pid4026531836-18371-248516"
        },
        "launcher": "sh"
      },
      "loop": null,
      "item": {
        "plan": "shop",
        "id": "3",
        "file": "plan.md",
        "review": true,
        "overview": "This task is one item of a plan (\"Shop\"), and covers no other. The gate ticks it and commits it, and discards any edit to the plan file. The whole plan is in /SCRATCH/worktrees/shop/.ouroboros/.ephemeral/plan-shop.md\n\nAmounts are whole cents.",
        "earlier": "- 1: Cart",
        "rejection": null
      },
      "notes": [],
      "root": "/SCRATCH/worktrees/shop",
      "inMainCheckout": false,
      "start": {
        "tree": "c38d470990d434d81823061add7527481baafe02",
        "commit": "a3f049d485706f97be813b48f8aef74bd291c9de",
        "branch": "ouroboros/shop.slot-1",
        "at": 1798608491047,
        "earlier": []
      },
      "rules": {
        "settings": {
          "checks": {
            "test": "grep good answer || { echo \"FAIL: the answer is bad\"; exit 1; }"
          },
          "launcher": [
            "sh",
            "agent.sh"
          ],
          "worktreeDir": "../worktrees",
          "requireReview": true,
          "allowOldFailures": false,
          "allow": [],
          "limits": {
            "iterations": 10,
            "spawns": 3,
            "minutes": 120,
            "checkMinutes": 10,
            "cycles": 3,
            "parallelBranches": 2
          },
          "approvalMode": "review",
          "useSuperpowers": false,
          "mergeStrategy": "no-ff",
          "launcherArgs": [],
          "stoppingPoint": {
            "minFilesChanged": 3,
            "maxCommitsBeforeStop": 10,
            "maxDurationMinutes": 120,
            "requireTestsPassing": true,
            "maxComplexityScore": 50
          },
          "branch": {
            "namingPattern": "arm/{armId}/{taskId}-{timestamp}",
            "autoWorkflow": false,
            "autoPush": false,
            "autoCreatePR": false
          }
        },
        "requirements": [
          "plan-items",
          "loop-steps",
          "checkout",
          "git-state",
          "detection",
          "role-work",
          "checks",
          "coverage",
          "weakened-tests",
          "start-tests",
          "change",
          "review",
          "criteria",
          "not-run",
          "ignored"
        ],
        "checks": [
          {
            "kind": "test",
            "command": "grep good answer || { echo \"FAIL: the answer is bad\"; exit 1; }"
          }
        ],
        "notVerified": [],
        "detectLater": false,
        "mayRunChecks": true,
        "allowTestChanges": false,
        "criteria": [],
        "criteriaMade": 0
      },
      "budget": {
        "maxCostUsd": null,
        "maxTokens": null,
        "spawn": 1,
        "goesHeadless": false,
        "window": {
          "clock": {
            "spentMs": 0,
            "since": {
              "wall": WALL_CLOCK,
              "steady": STEADY_CLOCK
            }
          },
          "costUsd": 0,
          "tokens": 0,
          "firstSpawn": 1
        },
        "earlier": {
          "ms": 0,
          "costUsd": 0,
          "tokens": 0
        }
      },
      "evidence": {
        "seen": {
          "tree": "c38d470990d434d81823061add7527481baafe02",
          "scratchpad": "2761335 106 1798608491068269984",
          "toolCalls": 0
        },
        "outputs": [
          "plan.md"
        ],
        "results": [],
        "baselines": {
          "grep good answer || { echo \"FAIL: the answer is bad\"; exit 1; }": {
            "taken": true,
            "failures": []
          }
        },
        "failedOn": [],
        "observations": {},
        "reviews": [],
        "rejections": 0,
        "heard": 0,
        "subagents": {},
        "completedTree": null
      },
      "prompts": [],
      "cause": null,
      "itemsLeft": null,
      "merged": false,
      "context": {
        "iteration": 0,
        "briefDue": false,
        "firstTurnDue": true,
        "typedOn": null,
        "answered": false,
        "baselineDue": false,
        "windingDown": false,
        "waitingSince": null,
        "holds": 0,
        "attempts": [],
        "escalation": null,
        "alarms": {},
        "nudged": {},
        "quietIterations": 0,
        "unansweredReviews": 0
      },
      "denied": [],
      "events": [
        {
          "at": "2026-12-30T05:28:11.070Z",
          "type": "started",
          "terms": {
            "role": "developer",
            "commands": [
              "grep good answer || { echo \"FAIL: the answer is bad\"; exit 1; }"
            ],
            "untested": false,
            "notVerified": [],
            "requireReview": true,
            "iterations": 10,
            "minutes": 120
          },
          "tree": "c38d470990d434d81823061add7527481baafe02"
        }
      ]
    }
  my project/.git/ouroboros/tasks/shop/logs/1798608490632-18371-test.log: |
    $ grep good answer || { echo "FAIL: the answer is bad"; exit 1; }
    FAIL: the answer is bad
  my project/.git/ouroboros/tasks/shop/plan-file: |
    # Shop

    Amounts are whole cents.

    - [x] Cart
    - [ ] Refunds
    - [ ] Emails
  my project/.git/ouroboros/tasks/shop/plan.json: |
    {
      "version": 1,
      "title": "Shop",
      "overview": "Amounts are whole cents.",
      "file": "plan.md",
      "tracked": "plan.md",
      "optional": [],
      "checks": [],
      "jobs": 2,
      "branch": "ouroboros/shop",
      "items": [
        {
          "id": "1",
          "title": "Cart",
          "text": "- [ ] Cart",
          "criteria": [],
          "dependsOn": [],
          "status": "complete",
          "cause": null,
          "tasks": [
            "shop+1"
          ],
          "slot": null,
          "work": null,
          "commit": "a3f049d485706f97be813b48f8aef74bd291c9de",
          "leftOut": null,
          "learned": null,
          "startedAt": "2026-12-30T05:28:10.665Z",
          "endedAt": "2026-12-30T05:28:11.030Z",
          "counted": null
        },
        {
          "id": "2",
          "title": "Refunds",
          "text": "- [ ] Refunds",
          "criteria": [],
          "dependsOn": [],
          "status": "active",
          "cause": null,
          "tasks": [
            "shop+2"
          ],
          "slot": "/SCRATCH/worktrees/shop.slot-2",
          "work": null,
          "commit": null,
          "leftOut": null,
          "learned": null,
          "startedAt": "2026-12-30T05:28:10.744Z",
          "endedAt": null,
          "counted": null
        },
        {
          "id": "3",
          "title": "Emails",
          "text": "- [ ] Emails",
          "criteria": [],
          "dependsOn": [],
          "status": "active",
          "cause": null,
          "tasks": [
            "shop+3"
          ],
          "slot": "/SCRATCH/worktrees/shop",
          "work": null,
          "commit": null,
          "leftOut": null,
          "learned": null,
          "startedAt": "2026-12-30T05:28:11.034Z",
          "endedAt": null,
          "counted": null
        }
      ],
      "itemMinutes": 120,
      "tasksMade": 3
    }
  my project/.git/ouroboros/tasks/shop/task.json: |
    {
      "version": 2,
      "id": "shop",
      "goal": "Shop\n\nEach of these items has been proven by itself and committed. What is left is that they work together, and that the checks pass on the whole.\n\n- 1: Cart\n- 2: Refunds\n- 3: Emails\n\nAmounts are whole cents.",
      "role": "developer",
      "status": "active",
      "createdAt": "2026-12-30T05:28:10.555Z",
      "updatedAt": "2026-12-30T05:28:11.035Z",
      "owner": {
        "session": null,
        "host": null,
        "process": null,
        "supervisor": {
          "pid": 99999999,
          "started": "248516",
          "namespace": "PID_NAMESPACE",
          "boot": "f8597e5b-956a-4e03-9314-51761a7cb505",
          "heartbeat": "/SCRATCH/my project/.git/ouroboros/alive/f8597e5b-956a-4e03-9314-51761a7cb505-pid4026531836-18371-248516"
        }
      },
      "loop": null,
      "itemsLeft": 2,
      "notes": [],
      "root": "/SCRATCH/worktrees/shop",
      "inMainCheckout": false,
      "start": {
        "tree": "0f0a5442b823aac307cd5181870f6da91a1d2ee0",
        "commit": "32d122937d54dcaffd22159ce0c671d907a76940",
        "branch": "ouroboros/shop",
        "at": 1798608490531,
        "earlier": [
          "32d122937d54dcaffd22159ce0c671d907a76940"
        ]
      },
      "rules": {
        "settings": {
          "checks": {
            "test": "grep good answer || { echo \"FAIL: the answer is bad\"; exit 1; }"
          },
          "launcher": [
            "sh",
            "agent.sh"
          ],
          "worktreeDir": "../worktrees",
          "requireReview": true,
          "allowOldFailures": false,
          "allow": [],
          "limits": {
            "iterations": 10,
            "spawns": 3,
            "minutes": 720,
            "checkMinutes": 10,
            "cycles": 3,
            "parallelBranches": 2
          },
          "approvalMode": "review",
          "useSuperpowers": false,
          "mergeStrategy": "no-ff",
          "launcherArgs": [],
          "stoppingPoint": {
            "minFilesChanged": 3,
            "maxCommitsBeforeStop": 10,
            "maxDurationMinutes": 120,
            "requireTestsPassing": true,
            "maxComplexityScore": 50
          },
          "branch": {
            "namingPattern": "arm/{armId}/{taskId}-{timestamp}",
            "autoWorkflow": false,
            "autoPush": false,
            "autoCreatePR": false
          }
        },
        "requirements": [
          "plan-items",
          "loop-steps",
          "checkout",
          "git-state",
          "detection",
          "role-work",
          "checks",
          "coverage",
          "weakened-tests",
          "start-tests",
          "change",
          "review",
          "criteria",
          "not-run",
          "ignored"
        ],
        "checks": [
          {
            "kind": "test",
            "command": "grep good answer || { echo \"FAIL: the answer is bad\"; exit 1; }"
          }
        ],
        "notVerified": [],
        "detectLater": false,
        "mayRunChecks": true,
        "allowTestChanges": false,
        "criteria": [],
        "criteriaMade": 0
      },
      "budget": {
        "maxCostUsd": null,
        "maxTokens": null,
        "spawn": 1,
        "goesHeadless": false,
        "window": {
          "clock": {
            "spentMs": 0,
            "since": {
              "wall": WALL_CLOCK,
              "steady": STEADY_CLOCK
            }
          },
          "costUsd": 0,
          "tokens": 0,
          "firstSpawn": 1
        },
        "earlier": {
          "ms": 0,
          "costUsd": 0,
          "tokens": 0
        }
      },
      "evidence": {
        "seen": {
          "tree": "0f0a5442b823aac307cd5181870f6da91a1d2ee0",
          "scratchpad": "2761238 177 1798608490577251058",
          "toolCalls": 0
        },
        "outputs": [],
        "results": [
          {
            "kind": "test",
            "command": "grep good answer || { echo \"FAIL: the answer is bad\"; exit 1; }",
            "exitCode": 1,
            "durationMs": 5,
            "log": "/SCRATCH/my project/.git/ouroboros/tasks/shop/logs/1798608490632-18371-test.log",
            "tree": "0f0a5442b823aac307cd5181870f6da91a1d2ee0",
            "outcome": "failed",
            "headline": "FAIL: the answer is bad",
            "excerpt": "FAIL: the answer is bad",
            "signature": "f251a1be9a871243611b8b3eb102b9787c3ba960"
          }
        ],
        "baselines": {
          "grep good answer || { echo \"FAIL: the answer is bad\"; exit 1; }": {
            "taken": true,
            "headline": "FAIL: the answer is bad",
            "unread": true,
            "failures": []
          }
        },
        "failedOn": [
          {
            "command": "grep good answer || { echo \"FAIL: the answer is bad\"; exit 1; }",
            "tree": "0f0a5442b823aac307cd5181870f6da91a1d2ee0",
            "flaky": false
          }
        ],
        "observations": {},
        "reviews": [],
        "rejections": 0,
        "heard": 0,
        "subagents": {},
        "completedTree": null
      },
      "prompts": [],
      "cause": null,
      "merged": false,
      "item": null,
      "context": {
        "iteration": 0,
        "briefDue": false,
        "firstTurnDue": true,
        "typedOn": null,
        "answered": false,
        "baselineDue": false,
        "windingDown": false,
        "waitingSince": null,
        "holds": 0,
        "attempts": [],
        "escalation": null,
        "alarms": {},
        "nudged": {},
        "quietIterations": 0,
        "unansweredReviews": 0
      },
      "denied": [],
      "events": [
        {
          "at": "2026-12-30T05:28:10.581Z",
          "type": "started",
          "terms": {
            "role": "developer",
            "commands": [
              "grep good answer || { echo \"FAIL: the answer is bad\"; exit 1; }"
            ],
            "untested": false,
            "notVerified": [],
            "requireReview": true,
            "iterations": 10,
            "minutes": 720
          },
          "tree": "0f0a5442b823aac307cd5181870f6da91a1d2ee0"
        },
        {
          "at": "2026-12-30T05:28:10.662Z",
          "type": "baseline",
          "failing": [
            {
              "command": "grep good answer || { echo \"FAIL: the answer is bad\"; exit 1; }",
              "headline": "FAIL: the answer is bad",
              "total": 0,
              "names": []
            }
          ]
        },
        {
          "at": "2026-12-30T05:28:10.669Z",
          "type": "item",
          "item": "1",
          "title": "Cart",
          "status": "active",
          "cause": null
        },
        {
          "at": "2026-12-30T05:28:10.746Z",
          "type": "item",
          "item": "2",
          "title": "Refunds",
          "status": "active",
          "cause": null
        },
        {
          "at": "2026-12-30T05:28:11.032Z",
          "type": "item",
          "item": "1",
          "title": "Cart",
          "status": "complete",
          "commit": "a3f049d485706f97be813b48f8aef74bd291c9de",
          "cause": null
        },
        {
          "at": "2026-12-30T05:28:11.035Z",
          "type": "item",
          "item": "3",
          "title": "Emails",
          "status": "active",
          "cause": null
        }
      ]
    }
  my project/.git/refs/heads/main: |
    32d122937d54dcaffd22159ce0c671d907a76940
  my project/.git/refs/heads/ouroboros/shop: |
    a3f049d485706f97be813b48f8aef74bd291c9de
  my project/.git/refs/heads/ouroboros/shop.slot-1: |
    a3f049d485706f97be813b48f8aef74bd291c9de
  my project/.git/refs/heads/ouroboros/shop.slot-2: |
    32d122937d54dcaffd22159ce0c671d907a76940
  my project/.git/refs/ouroboros-trees/shop: |
    ebf3228105c941fbec25fdd31096ab471674db4f
  my project/.git/worktrees/shop.slot-2/HEAD: |
    ref: refs/heads/ouroboros/shop.slot-2
  my project/.git/worktrees/shop.slot-2/commondir: |
    ../..
  my project/.git/worktrees/shop.slot-2/gitdir: |
    /SCRATCH/worktrees/shop.slot-2/.git
  my project/.git/worktrees/shop/HEAD: |
    ref: refs/heads/ouroboros/shop.slot-1
  my project/.git/worktrees/shop/commondir: |
    ../..
  my project/.git/worktrees/shop/gitdir: |
    /SCRATCH/worktrees/shop/.git
  my project/.ouroboros/.gitignore: |
    *
    !/config.json
    !/config.yaml
    !/config.yml
    !/loop-config.json
  my project/.ouroboros/config.json: '{"checks":{"test":"grep good answer || { echo \"FAIL: the answer is bad\"; exit 1; }"},"launcher":["sh","agent.sh"],"worktreeDir":"../worktrees"}'
  my project/.ouroboros/state.json: |
    {
      "version": 1,
      "branch_plans": [
        {
          "slug": "shop",
          "branch": "ouroboros/shop",
          "status": "in-progress",
          "plan": true,
          "task": "shop",
          "finding": "Plan: Shop",
          "base": "main",
          "base_commit": "32d122937d54dcaffd22159ce0c671d907a76940",
          "session": null,
          "pid": 99999999,
          "pid_started": "248516",
          "pid_namespace": "PID_NAMESPACE",
          "pid_boot": "f8597e5b-956a-4e03-9314-51761a7cb505",
          "pid_heartbeat": "/SCRATCH/my project/.git/ouroboros/alive/f8597e5b-956a-4e03-9314-51761a7cb505-pid4026531836-18371-248516",
          "worktree": "/SCRATCH/worktrees/shop"
        }
      ]
    }
  my project/a.test.js: |
    test('a', () => {});
    test('b', () => {});
  my project/agent.sh: |
    cat > /dev/null
    [ "$OUROBOROS_ROLE" = reviewer ] && echo 'VERDICT: approved' && echo REVIEW_COMPLETE && exit
    [ -e "../$OUROBOROS_TASK.sh" ] && . "../$OUROBOROS_TASK.sh"
    echo good > answer; echo done > "$OUROBOROS_TASK.txt"; echo IMPLEMENTATION_COMPLETE
  my project/answer: |
    bad
  my project/plan.md: |
    # Shop

    Amounts are whole cents.

    - [ ] Cart
    - [ ] Refunds
    - [ ] Emails
  worktrees/shop.slot-2/.git: |
    gitdir: /SCRATCH/my project/.git/worktrees/shop.slot-2
  worktrees/shop.slot-2/.ouroboros/.ephemeral/brief-shop+2.md: |-
    # Brief for task shop+2

    ## Goal
    2: Refunds

    ## The plan that this item belongs to
    This task is one item of a plan ("Shop"), and covers no other. The gate ticks it and commits it, and discards any edit to the plan file. The whole plan is in /SCRATCH/worktrees/shop.slot-2/.ouroboros/.ephemeral/plan-shop.md

    Amounts are whole cents.

    ## Latest evidence
    - grep good answer || { echo "FAIL: the answer is bad"; exit 1; } has not been run on this tree
    - this change has not been reviewed

    ## What you may run
    The checks, the project's own tools, file commands inside the checkout, read-only git, and git add, commit, mv, rm and apply. Set a variable with `export`. Never push, publish or deploy, or use git to discard work or move a branch. If a command is denied, an allowed tool may do the job. If the goal needs the denied act itself, end with `BLOCKED:` and the command.

    ## How to finish
    Task shop+2. Checks: grep good answer || { echo "FAIL: the answer is bad"; exit 1; }. Review required. Limits: 10 iterations, 120 min. The task is running: don't start it again.
    Keep the scratchpad up to date: /SCRATCH/worktrees/shop.slot-2/.ouroboros/.ephemeral/scratchpad-shop+2.md
    Here the `ouroboros` command is `node /PLUGIN/bin/ouroboros`.
    When the checks pass, get a review: give your signal, and a reviewer will be started for you. Any edit after it voids it.
    When the whole goal is met, end your reply with IMPLEMENTATION_COMPLETE alone on a line. The gate then gathers the evidence itself. If you cannot go on without the user, end with a line that starts `BLOCKED:` and says why.
  worktrees/shop.slot-2/.ouroboros/.ephemeral/plan-shop.md: |
    # Shop

    Amounts are whole cents.

    - [ ] Cart
    - [ ] Refunds
    - [ ] Emails
  worktrees/shop.slot-2/.ouroboros/.ephemeral/scratchpad-shop+2.md: |
    # Task: shop+2 — 2: Refunds

    ## Completed Steps

    ## Current Focus

    ## Failures & Learnings

    ## Next Step
  worktrees/shop.slot-2/.ouroboros/.gitignore: |
    *
    !/config.json
    !/config.yaml
    !/config.yml
    !/loop-config.json
  worktrees/shop.slot-2/.ouroboros/config.json: '{"checks":{"test":"grep good answer || { echo \"FAIL: the answer is bad\"; exit 1; }"},"launcher":["sh","agent.sh"],"worktreeDir":"../worktrees"}'
  worktrees/shop.slot-2/a.test.js: |
    test('a', () => {});
    test('b', () => {});
  worktrees/shop.slot-2/agent.sh: |
    cat > /dev/null
    [ "$OUROBOROS_ROLE" = reviewer ] && echo 'VERDICT: approved' && echo REVIEW_COMPLETE && exit
    [ -e "../$OUROBOROS_TASK.sh" ] && . "../$OUROBOROS_TASK.sh"
    echo good > answer; echo done > "$OUROBOROS_TASK.txt"; echo IMPLEMENTATION_COMPLETE
  worktrees/shop.slot-2/answer: |
    bad
  worktrees/shop.slot-2/half-2.txt: |
    half
  worktrees/shop.slot-2/plan.md: |
    # Shop

    Amounts are whole cents.

    - [ ] Cart
    - [ ] Refunds
    - [ ] Emails
  worktrees/shop/.git: |
    gitdir: /SCRATCH/my project/.git/worktrees/shop
  worktrees/shop/.ouroboros/.ephemeral/brief-shop+1.md: |-
    # Brief for task shop+1

    ## Goal
    1: Cart

    ## The plan that this item belongs to
    This task is one item of a plan ("Shop"), and covers no other. The gate ticks it and commits it, and discards any edit to the plan file. The whole plan is in /SCRATCH/worktrees/shop/.ouroboros/.ephemeral/plan-shop.md

    Amounts are whole cents.

    ## Latest evidence
    - grep good answer || { echo "FAIL: the answer is bad"; exit 1; } has not been run on this tree
    - this change has not been reviewed

    ## What you may run
    The checks, the project's own tools, file commands inside the checkout, read-only git, and git add, commit, mv, rm and apply. Set a variable with `export`. Never push, publish or deploy, or use git to discard work or move a branch. If a command is denied, an allowed tool may do the job. If the goal needs the denied act itself, end with `BLOCKED:` and the command.

    ## How to finish
    Task shop+1. Checks: grep good answer || { echo "FAIL: the answer is bad"; exit 1; }. Review required. Limits: 10 iterations, 120 min. The task is running: don't start it again.
    Keep the scratchpad up to date: /SCRATCH/worktrees/shop/.ouroboros/.ephemeral/scratchpad-shop+1.md
    Here the `ouroboros` command is `node /PLUGIN/bin/ouroboros`.
    When the checks pass, get a review: give your signal, and a reviewer will be started for you. Any edit after it voids it.
    When the whole goal is met, end your reply with IMPLEMENTATION_COMPLETE alone on a line. The gate then gathers the evidence itself. If you cannot go on without the user, end with a line that starts `BLOCKED:` and says why.
  worktrees/shop/.ouroboros/.ephemeral/brief-shop+3.md: |-
    # Brief for task shop+3

    ## Goal
    3: Emails

    ## The plan that this item belongs to
    This task is one item of a plan ("Shop"), and covers no other. The gate ticks it and commits it, and discards any edit to the plan file. The whole plan is in /SCRATCH/worktrees/shop/.ouroboros/.ephemeral/plan-shop.md

    Amounts are whole cents.

    ## What earlier items did and learned
    - 1: Cart

    ## Latest evidence
    - grep good answer || { echo "FAIL: the answer is bad"; exit 1; } has not been run on this tree
    - this change has not been reviewed

    ## What you may run
    The checks, the project's own tools, file commands inside the checkout, read-only git, and git add, commit, mv, rm and apply. Set a variable with `export`. Never push, publish or deploy, or use git to discard work or move a branch. If a command is denied, an allowed tool may do the job. If the goal needs the denied act itself, end with `BLOCKED:` and the command.

    ## How to finish
    Task shop+3. Checks: grep good answer || { echo "FAIL: the answer is bad"; exit 1; }. Review required. Limits: 10 iterations, 120 min. The task is running: don't start it again.
    Keep the scratchpad up to date: /SCRATCH/worktrees/shop/.ouroboros/.ephemeral/scratchpad-shop+3.md
    Here the `ouroboros` command is `node /PLUGIN/bin/ouroboros`.
    When the checks pass, get a review: give your signal, and a reviewer will be started for you. Any edit after it voids it.
    When the whole goal is met, end your reply with IMPLEMENTATION_COMPLETE alone on a line. The gate then gathers the evidence itself. If you cannot go on without the user, end with a line that starts `BLOCKED:` and says why.
  worktrees/shop/.ouroboros/.ephemeral/plan-shop.md: |
    # Shop

    Amounts are whole cents.

    - [x] Cart
    - [ ] Refunds
    - [ ] Emails
  worktrees/shop/.ouroboros/.ephemeral/review-shop+1.md: |-
    ## Goal
    1: Cart

    ## The plan that this item belongs to. Other items are not to be judged here
    This task is one item of a plan ("Shop"), and covers no other. The gate ticks it and commits it, and discards any edit to the plan file. The whole plan is in /SCRATCH/worktrees/shop/.ouroboros/.ephemeral/plan-shop.md

    Amounts are whole cents.

    ## Evidence on this tree
    - grep good answer || { echo "FAIL: the answer is bad"; exit … passed

    ## Changed files
    answer, shop+1.txt

    ## Diff since the task began
    diff --git a/answer b/answer
    index 67be85f..12799cc 100644
    --- a/answer
    +++ b/answer
    @@ -1 +1 @@
    -bad
    +good
    diff --git a/shop+1.txt b/shop+1.txt
    new file mode 100644
    index 0000000..19f86f4
    --- /dev/null
    +++ b/shop+1.txt
    @@ -0,0 +1 @@
    +done
  worktrees/shop/.ouroboros/.ephemeral/scratchpad-shop+1.md: |
    # Task: shop+1 — 1: Cart

    ## Completed Steps

    ## Current Focus

    ## Failures & Learnings

    ## Next Step
  worktrees/shop/.ouroboros/.ephemeral/scratchpad-shop+3.md: |
    # Task: shop+3 — 3: Emails

    ## Completed Steps

    ## Current Focus

    ## Failures & Learnings

    ## Next Step
  worktrees/shop/.ouroboros/.ephemeral/scratchpad-shop.md: |
    # Task: shop — Shop Each of these items has been proven by itself and committed. What is left …

    ## Completed Steps

    ## Current Focus

    ## Failures & Learnings

    ## Next Step
  worktrees/shop/.ouroboros/.gitignore: |
    *
    !/config.json
    !/config.yaml
    !/config.yml
    !/loop-config.json
  worktrees/shop/.ouroboros/config.json: '{"checks":{"test":"grep good answer || { echo \"FAIL: the answer is bad\"; exit 1; }"},"launcher":["sh","agent.sh"],"worktreeDir":"../worktrees"}'
  worktrees/shop/a.test.js: |
    test('a', () => {});
    test('b', () => {});
  worktrees/shop/agent.sh: |
    cat > /dev/null
    [ "$OUROBOROS_ROLE" = reviewer ] && echo 'VERDICT: approved' && echo REVIEW_COMPLETE && exit
    [ -e "../$OUROBOROS_TASK.sh" ] && . "../$OUROBOROS_TASK.sh"
    echo good > answer; echo done > "$OUROBOROS_TASK.txt"; echo IMPLEMENTATION_COMPLETE
  worktrees/shop/answer: |
    good
  worktrees/shop/half-3.txt: |
    half
  worktrees/shop/plan.md: |
    # Shop

    Amounts are whole cents.

    - [x] Cart
    - [ ] Refunds
    - [ ] Emails
  worktrees/shop/shop+1.txt: |
    done
objects:
  my project/.git/objects:
    blob 12799ccbe7ce445b11b7bd4833bcc2c2ce1b48b7: |
      good
    blob 19f86f493ab110b8dc8279a024880e44203968d8: |
      done
    blob 1d4d58b4314f8181d880e459a867f812fa3f6d12: |
      # Shop

      Amounts are whole cents.

      - [x] Cart
      - [ ] Refunds
      - [ ] Emails
    blob 2f8a5a888a9003f62a85563e7819b5f4ebc5939b: |
      # Shop

      Amounts are whole cents.

      - [ ] Cart
      - [ ] Refunds
      - [ ] Emails
    commit 32d122937d54dcaffd22159ce0c671d907a76940: |
      tree ebf3228105c941fbec25fdd31096ab471674db4f
      parent efb03630ff1556db5012d3dfea3e8a633602dc0e
      author Test <test@example.com> 1798608490 +0000
      committer Test <test@example.com> 1798608490 +0000

      Change files
    tree 3f765d5791d9d434bdf35d66c2396ec6f1ef7fc7: |
      040000 tree cb3d457daffab43d96ea4d847584f178a59354cc	.ouroboros
      100644 blob 403c41d16f21524f07874f545a71d710ed7ec0dc	a.test.js
      100644 blob 709b210e3faa3afd86654fb95c5e21007d409906	agent.sh
      100644 blob 12799ccbe7ce445b11b7bd4833bcc2c2ce1b48b7	answer
      100644 blob 1d4d58b4314f8181d880e459a867f812fa3f6d12	plan.md
      100644 blob 19f86f493ab110b8dc8279a024880e44203968d8	shop+1.txt
    blob 403c41d16f21524f07874f545a71d710ed7ec0dc: |
      test('a', () => {});
      test('b', () => {});
    commit 5ad2ed35475e5a9a0cddb5beecd9bd5bacef256a: |
      tree a23f2c9cb89ffdded70297854e2bc0cba5e6ae6f
      parent 32d122937d54dcaffd22159ce0c671d907a76940
      author Test <test@example.com> 1798608490 +0000
      committer Test <test@example.com> 1798608490 +0000

      1: Cart (not on the plan's branch)
    blob 67be85f1274474029aad8a75b823592324305aa4: |
      bad
    blob 709b210e3faa3afd86654fb95c5e21007d409906: |
      cat > /dev/null
      [ "$OUROBOROS_ROLE" = reviewer ] && echo 'VERDICT: approved' && echo REVIEW_COMPLETE && exit
      [ -e "../$OUROBOROS_TASK.sh" ] && . "../$OUROBOROS_TASK.sh"
      echo good > answer; echo done > "$OUROBOROS_TASK.txt"; echo IMPLEMENTATION_COMPLETE
    tree a23f2c9cb89ffdded70297854e2bc0cba5e6ae6f: |
      040000 tree cb3d457daffab43d96ea4d847584f178a59354cc	.ouroboros
      100644 blob 403c41d16f21524f07874f545a71d710ed7ec0dc	a.test.js
      100644 blob 709b210e3faa3afd86654fb95c5e21007d409906	agent.sh
      100644 blob 12799ccbe7ce445b11b7bd4833bcc2c2ce1b48b7	answer
      100644 blob 2f8a5a888a9003f62a85563e7819b5f4ebc5939b	plan.md
      100644 blob 19f86f493ab110b8dc8279a024880e44203968d8	shop+1.txt
    commit a3f049d485706f97be813b48f8aef74bd291c9de: |
      tree 3f765d5791d9d434bdf35d66c2396ec6f1ef7fc7
      parent 32d122937d54dcaffd22159ce0c671d907a76940
      author Test <test@example.com> 1798608491 +0000
      committer Test <test@example.com> 1798608491 +0000

      1: Cart

      Item 1 on ouroboros/shop.
    blob c89533219879bdd3cb4f0fd486b65d9d096ded72: '{"checks":{"test":"grep good answer || { echo \"FAIL: the answer is bad\"; exit 1; }"},"launcher":["sh","agent.sh"],"worktreeDir":"../worktrees"}'
    tree cb3d457daffab43d96ea4d847584f178a59354cc: |
      100644 blob c89533219879bdd3cb4f0fd486b65d9d096ded72	config.json
    tree db6fcc8f8033491b06a0656dad4dd1666f3542ac: |
      040000 tree cb3d457daffab43d96ea4d847584f178a59354cc	.ouroboros
      100644 blob 403c41d16f21524f07874f545a71d710ed7ec0dc	a.test.js
      100644 blob 709b210e3faa3afd86654fb95c5e21007d409906	agent.sh
      100644 blob 67be85f1274474029aad8a75b823592324305aa4	answer
    tree ebf3228105c941fbec25fdd31096ab471674db4f: |
      040000 tree cb3d457daffab43d96ea4d847584f178a59354cc	.ouroboros
      100644 blob 403c41d16f21524f07874f545a71d710ed7ec0dc	a.test.js
      100644 blob 709b210e3faa3afd86654fb95c5e21007d409906	agent.sh
      100644 blob 67be85f1274474029aad8a75b823592324305aa4	answer
      100644 blob 2f8a5a888a9003f62a85563e7819b5f4ebc5939b	plan.md
    commit efb03630ff1556db5012d3dfea3e8a633602dc0e: |
      tree db6fcc8f8033491b06a0656dad4dd1666f3542ac
      author Test <test@example.com> 1798608490 +0000
      committer Test <test@example.com> 1798608490 +0000

      Initial commit
  my project/.git/ouroboros/tasks/shop/items/shop+1/objects:
    blob 12799ccbe7ce445b11b7bd4833bcc2c2ce1b48b7: |
      good
    blob 19f86f493ab110b8dc8279a024880e44203968d8: |
      done
    tree 555edd3245009895ded89e7c467b5c0c4b963be5: |
      100644 blob 403c41d16f21524f07874f545a71d710ed7ec0dc	a.test.js
      100644 blob 709b210e3faa3afd86654fb95c5e21007d409906	agent.sh
      100644 blob 67be85f1274474029aad8a75b823592324305aa4	answer
    tree c38d470990d434d81823061add7527481baafe02: |
      100644 blob 403c41d16f21524f07874f545a71d710ed7ec0dc	a.test.js
      100644 blob 709b210e3faa3afd86654fb95c5e21007d409906	agent.sh
      100644 blob 12799ccbe7ce445b11b7bd4833bcc2c2ce1b48b7	answer
      100644 blob 19f86f493ab110b8dc8279a024880e44203968d8	shop+1.txt
  my project/.git/ouroboros/tasks/shop/items/shop+2/objects:
    tree 555edd3245009895ded89e7c467b5c0c4b963be5: |
      100644 blob 403c41d16f21524f07874f545a71d710ed7ec0dc	a.test.js
      100644 blob 709b210e3faa3afd86654fb95c5e21007d409906	agent.sh
      100644 blob 67be85f1274474029aad8a75b823592324305aa4	answer
  my project/.git/ouroboros/tasks/shop/items/shop+3/objects:
    tree c38d470990d434d81823061add7527481baafe02: |
      100644 blob 403c41d16f21524f07874f545a71d710ed7ec0dc	a.test.js
      100644 blob 709b210e3faa3afd86654fb95c5e21007d409906	agent.sh
      100644 blob 12799ccbe7ce445b11b7bd4833bcc2c2ce1b48b7	answer
      100644 blob 19f86f493ab110b8dc8279a024880e44203968d8	shop+1.txt
  my project/.git/ouroboros/tasks/shop/objects:
    tree 0f0a5442b823aac307cd5181870f6da91a1d2ee0: |
      100644 blob 403c41d16f21524f07874f545a71d710ed7ec0dc	a.test.js
      100644 blob 709b210e3faa3afd86654fb95c5e21007d409906	agent.sh
      100644 blob 67be85f1274474029aad8a75b823592324305aa4	answer
      100644 blob 2f8a5a888a9003f62a85563e7819b5f4ebc5939b	plan.md
