frozenAt: 1798608470504
shown:
  status:
    tasks:
      - id: work
        goal: Make the answer good
        role: developer
        status: complete
        reason: 'grep good answer || { echo "FAIL: the answer is bad"; exit … passed, review approved (tree c8c5ff, 2 files, 1 min)'
        iteration: 3
        spawn: 1
        session: session-1
        host: claude
        root: /SCRATCH/my project
        createdAt: 2026-12-30T05:27:48.552Z
        updatedAt: 2026-12-30T05:27:49.405Z
        next: ouroboros report work
        minutes: 0
        costUsd: 0
        totalMinutes: 0
        totalCostUsd: 0
        totalTokens: 0
        limits:
          iterations: 10
          spawns: 3
          minutes: 120
          checkMinutes: 10
          cycles: 3
          parallelBranches: 2
        requireReview: true
        requirements:
          - id: 'grep good answer || { echo "FAIL: the answer is bad"; exit 1; }'
            kind: checks
            state: met
            text: 'grep good answer || { echo "FAIL: the answer is bad"; exit … passed'
          - id: review
            kind: review
            state: met
            text: review approved
        checks:
          - command: 'grep good answer || { echo "FAIL: the answer is bad"; exit 1; }'
            outcome: passed
            tree: c8c5fffac2dd4c37c990aca13b73d1c36217ca9b
            log: /SCRATCH/my project/.git/ouroboros/tasks/work/logs/1798608469339-15998-test.log
        review:
          verdict: approved
          tree: c8c5fffac2dd4c37c990aca13b73d1c36217ca9b
        denied: []
        criteria: []
        findings:
          - kind: new mark
            file: a.test.js
            line: 2
            detail: test.skip on "b"
        oldFailures: []
        flaky: []
        notVerified: []
        completedTree: c8c5fffac2dd4c37c990aca13b73d1c36217ca9b
    problems: []
    branch_plans: []
  log work:
    id: work
    status: complete
    events:
      - at: 2026-12-30T05:27:48.582Z
        type: started
        terms:
          role: developer
          commands:
            - 'grep good answer || { echo "FAIL: the answer is bad"; exit 1; }'
          untested: false
          notVerified: []
          requireReview: true
          iterations: 10
          minutes: 120
        tree: 555edd3245009895ded89e7c467b5c0c4b963be5
        text: 'Task work. Checks: grep good answer || { echo "FAIL: the answer is bad"; exit 1; }. Review required. Limits: 10 iterations, 120 min.'
      - at: 2026-12-30T05:27:48.779Z
        type: baseline
        failing:
          - command: 'grep good answer || { echo "FAIL: the answer is bad"; exit 1; }'
            headline: "FAIL: the answer is bad"
            total: 0
            names: []
        text: 'grep good answer || { echo "FAIL: the answer is bad"; exit 1; } failed before any change (FAIL: the answer is bad). Its failures can''t all be told apart, so it has to pass in the end'
      - at: 2026-12-30T05:27:48.780Z
        type: iteration
        claimed: true
        last: false
        missing:
          - id: 'grep good answer || { echo "FAIL: the answer is bad"; exit 1; }'
            state: unmet
            facts:
              is: run
              command: 'grep good answer || { echo "FAIL: the answer is bad"; exit 1; }'
              outcome: failed
              headline: "FAIL: the answer is bad"
            kind: checks
          - id: review
            state: open
            facts:
              is: due
            kind: review
        iteration: 1
        tree: 555edd3245009895ded89e7c467b5c0c4b963be5
        checks:
          - command: 'grep good answer || { echo "FAIL: the answer is bad"; exit 1; }'
            outcome: failed
            exitCode: 1
            durationMs: 5
            headline: "FAIL: the answer is bad"
            log: /SCRATCH/my project/.git/ouroboros/tasks/work/logs/1798608468745-15887-test.log
        findings: []
        text: 'Not done: grep good answer || { echo "FAIL: the answer is bad"; exit 1; } failed (FAIL: the answer is bad)'
      - at: 2026-12-30T05:27:48.954Z
        type: iteration
        claimed: true
        last: false
        missing:
          - id: review
            state: open
            facts:
              is: due
            kind: review
        iteration: 2
        tree: c8c5fffac2dd4c37c990aca13b73d1c36217ca9b
        checks:
          - command: 'grep good answer || { echo "FAIL: the answer is bad"; exit 1; }'
            outcome: passed
            exitCode: 0
            durationMs: 4
            headline: ""
            log: /SCRATCH/my project/.git/ouroboros/tasks/work/logs/1798608468866-15912-test.log
        findings:
          - kind: new mark
            file: a.test.js
            line: 2
            detail: test.skip on "b"
        text: "Not done: checks pass, but this change has not been reviewed"
      - at: 2026-12-30T05:27:49.237Z
        type: review
        verdict: approved
        report: Looks right.
        overrules: false
        tree: c8c5fffac2dd4c37c990aca13b73d1c36217ca9b
        text: Review approved
      - at: 2026-12-30T05:27:49.402Z
        type: complete
        cause:
          type: proven
          requirements:
            - id: 'grep good answer || { echo "FAIL: the answer is bad"; exit 1; }'
              state: met
              facts:
                is: run
                command: 'grep good answer || { echo "FAIL: the answer is bad"; exit 1; }'
                outcome: passed
                headline: ""
              kind: checks
            - id: review
              state: met
              facts:
                is: approved
              kind: review
          tree: c8c5fffac2dd4c37c990aca13b73d1c36217ca9b
          changedFiles: 2
          minutes: 0.013666666666666667
        iteration: 3
        tree: c8c5fffac2dd4c37c990aca13b73d1c36217ca9b
        checks:
          - command: 'grep good answer || { echo "FAIL: the answer is bad"; exit 1; }'
            outcome: passed
            exitCode: 0
            durationMs: 5
            headline: ""
            log: /SCRATCH/my project/.git/ouroboros/tasks/work/logs/1798608469339-15998-test.log
        findings:
          - kind: new mark
            file: a.test.js
            line: 2
            detail: test.skip on "b"
        text: 'Complete: grep good answer || { echo "FAIL: the answer is bad"; exit … passed, review approved (tree c8c5ff, 2 files, 1 min)'
  state get: {}
files:
  my project/.git/HEAD: |
    ref: refs/heads/good-answer
  my project/.git/ouroboros/events.jsonl: |
    {"timestamp":"2026-12-30T05:27:48.590Z","type":"started","terms":{"role":"developer","commands":["grep good answer || { echo \"FAIL: the answer is bad\"; exit 1; }"],"untested":false,"notVerified":[],"requireReview":true,"iterations":10,"minutes":120},"tree":"555edd3245009895ded89e7c467b5c0c4b963be5","text":"Task work. Checks: grep good answer || { echo \"FAIL: the answer is bad\"; exit 1; }. Review required. Limits: 10 iterations, 120 min.","taskId":"work","status":"active"}
    {"timestamp":"2026-12-30T05:27:48.785Z","type":"baseline","failing":[{"command":"grep good answer || { echo \"FAIL: the answer is bad\"; exit 1; }","headline":"FAIL: the answer is bad","total":0,"names":[]}],"text":"grep good answer || { echo \"FAIL: the answer is bad\"; exit 1; } failed before any change (FAIL: the answer is bad). Its failures can't all be told apart, so it has to pass in the end","taskId":"work","status":"active"}
    {"timestamp":"2026-12-30T05:27:48.785Z","type":"iteration","claimed":true,"last":false,"missing":[{"id":"grep good answer || { echo \"FAIL: the answer is bad\"; exit 1; }","state":"unmet","facts":{"is":"run","command":"grep good answer || { echo \"FAIL: the answer is bad\"; exit 1; }","outcome":"failed","headline":"FAIL: the answer is bad"},"kind":"checks"},{"id":"review","state":"open","facts":{"is":"due"},"kind":"review"}],"iteration":1,"tree":"555edd3245009895ded89e7c467b5c0c4b963be5","checks":[{"command":"grep good answer || { echo \"FAIL: the answer is bad\"; exit 1; }","outcome":"failed","exitCode":1,"durationMs":5,"headline":"FAIL: the answer is bad","log":"/SCRATCH/my project/.git/ouroboros/tasks/work/logs/1798608468745-15887-test.log"}],"findings":[],"text":"Not done: grep good answer || { echo \"FAIL: the answer is bad\"; exit 1; } failed (FAIL: the answer is bad)","taskId":"work","status":"active"}
    {"timestamp":"2026-12-30T05:27:48.956Z","type":"iteration","claimed":true,"last":false,"missing":[{"id":"review","state":"open","facts":{"is":"due"},"kind":"review"}],"iteration":2,"tree":"c8c5fffac2dd4c37c990aca13b73d1c36217ca9b","checks":[{"command":"grep good answer || { echo \"FAIL: the answer is bad\"; exit 1; }","outcome":"passed","exitCode":0,"durationMs":4,"headline":"","log":"/SCRATCH/my project/.git/ouroboros/tasks/work/logs/1798608468866-15912-test.log"}],"findings":[{"kind":"new mark","file":"a.test.js","line":2,"detail":"test.skip on \"b\""}],"text":"Not done: checks pass, but this change has not been reviewed","taskId":"work","status":"active"}
    {"timestamp":"2026-12-30T05:27:48.985Z","type":"stopping_point","taskId":"work","armId":"session-1","action":"detected","success":true,"confidence":0.2,"isGoodStoppingPoint":false,"reasons":["All tests passing"]}
    {"timestamp":"2026-12-30T05:27:49.241Z","type":"review","verdict":"approved","report":"Looks right.","overrules":false,"tree":"c8c5fffac2dd4c37c990aca13b73d1c36217ca9b","text":"Review approved","taskId":"work","status":"active"}
    {"timestamp":"2026-12-30T05:27:49.408Z","type":"complete","cause":{"type":"proven","requirements":[{"id":"grep good answer || { echo \"FAIL: the answer is bad\"; exit 1; }","state":"met","facts":{"is":"run","command":"grep good answer || { echo \"FAIL: the answer is bad\"; exit 1; }","outcome":"passed","headline":""},"kind":"checks"},{"id":"review","state":"met","facts":{"is":"approved"},"kind":"review"}],"tree":"c8c5fffac2dd4c37c990aca13b73d1c36217ca9b","changedFiles":2,"minutes":0.013666666666666667},"iteration":3,"tree":"c8c5fffac2dd4c37c990aca13b73d1c36217ca9b","checks":[{"command":"grep good answer || { echo \"FAIL: the answer is bad\"; exit 1; }","outcome":"passed","exitCode":0,"durationMs":5,"headline":"","log":"/SCRATCH/my project/.git/ouroboros/tasks/work/logs/1798608469339-15998-test.log"}],"findings":[{"kind":"new mark","file":"a.test.js","line":2,"detail":"test.skip on \"b\""}],"text":"Complete: grep good answer || { echo \"FAIL: the answer is bad\"; exit … passed, review approved (tree c8c5ff, 2 files, 1 min)","taskId":"work","status":"complete"}
    {"timestamp":"2026-12-30T05:27:49.446Z","type":"stopping_point","taskId":"work","armId":"session-1","action":"detected","success":true,"confidence":0.2,"isGoodStoppingPoint":false,"reasons":["All tests passing"]}
    {"timestamp":"2026-12-30T05:27:49.613Z","type":"stopping_point","taskId":"work","armId":"session-1","action":"branch_created","success":true}
    {"timestamp":"2026-12-30T05:27:49.894Z","type":"stopping_point","taskId":"work","armId":"session-1","action":"committed","success":true}
    {"timestamp":"2026-12-30T05:27:50.230Z","type":"stopping_point","taskId":"work","armId":"session-1","action":"pr_drafted","success":true}
  my project/.git/ouroboros/shipments/work.json: |
    {
      "version": 1,
      "id": "work",
      "branch": "good-answer",
      "base": "main",
      "title": "A good answer",
      "description": "Asked for by support."
    }
  my project/.git/ouroboros/tasks/work/logs/1798608468745-15887-test.log: |
    $ grep good answer || { echo "FAIL: the answer is bad"; exit 1; }
    FAIL: the answer is bad
  my project/.git/ouroboros/tasks/work/logs/1798608468866-15912-test.log: |
    $ grep good answer || { echo "FAIL: the answer is bad"; exit 1; }
    good
  my project/.git/ouroboros/tasks/work/logs/1798608468947-15912-test.log: |
    $ grep good answer || { echo "FAIL: the answer is bad"; exit 1; }
    good
  my project/.git/ouroboros/tasks/work/logs/1798608469339-15998-test.log: |
    $ grep good answer || { echo "FAIL: the answer is bad"; exit 1; }
    good
  my project/.git/ouroboros/tasks/work/steps/owner.jsonl: |
    {"kind":"look","input":2378689085,"words":0,"result":2373636522,"answer":2373636522,"outcome":"other","waits":false,"label":"ls","gist":"ok","context":"session-1","n":1}
  my project/.git/ouroboros/tasks/work/task.json: |
    {
      "version": 2,
      "id": "work",
      "goal": "Make the answer good",
      "role": "developer",
      "status": "complete",
      "createdAt": "2026-12-30T05:27:48.552Z",
      "updatedAt": "2026-12-30T05:27:49.405Z",
      "owner": {
        "session": "session-1",
        "host": "claude",
        "process": null,
        "supervisor": null
      },
      "loop": null,
      "notes": [],
      "root": "/SCRATCH/my project",
      "inMainCheckout": true,
      "start": {
        "tree": "555edd3245009895ded89e7c467b5c0c4b963be5",
        "commit": "9dba1e70240bffd3ed3d1acf30b6726e8bdd3217",
        "branch": "main",
        "at": 1798608468507,
        "earlier": [
          "9dba1e70240bffd3ed3d1acf30b6726e8bdd3217"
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
            "spentMs": 820,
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
          "tree": "c8c5fffac2dd4c37c990aca13b73d1c36217ca9b",
          "toolCalls": 1,
          "scratchpad": "2755529 115 1798608468578546281"
        },
        "outputs": [],
        "results": [
          {
            "kind": "test",
            "command": "grep good answer || { echo \"FAIL: the answer is bad\"; exit 1; }",
            "exitCode": 1,
            "durationMs": 5,
            "log": "/SCRATCH/my project/.git/ouroboros/tasks/work/logs/1798608468745-15887-test.log",
            "tree": "555edd3245009895ded89e7c467b5c0c4b963be5",
            "outcome": "failed",
            "headline": "FAIL: the answer is bad",
            "excerpt": "FAIL: the answer is bad",
            "signature": "f251a1be9a871243611b8b3eb102b9787c3ba960"
          },
          {
            "kind": "test",
            "command": "grep good answer || { echo \"FAIL: the answer is bad\"; exit 1; }",
            "exitCode": 0,
            "durationMs": 5,
            "log": "/SCRATCH/my project/.git/ouroboros/tasks/work/logs/1798608469339-15998-test.log",
            "tree": "c8c5fffac2dd4c37c990aca13b73d1c36217ca9b",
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
        "failedOn": [
          {
            "command": "grep good answer || { echo \"FAIL: the answer is bad\"; exit 1; }",
            "tree": "555edd3245009895ded89e7c467b5c0c4b963be5",
            "flaky": false
          }
        ],
        "observations": {
          "plan-items": {
            "tree": "c8c5fffac2dd4c37c990aca13b73d1c36217ca9b",
            "value": null
          },
          "checkout": {
            "tree": "c8c5fffac2dd4c37c990aca13b73d1c36217ca9b",
            "value": null
          },
          "git-state": {
            "tree": "c8c5fffac2dd4c37c990aca13b73d1c36217ca9b",
            "value": null
          },
          "detection": {
            "tree": "c8c5fffac2dd4c37c990aca13b73d1c36217ca9b",
            "value": null
          },
          "role-work": {
            "tree": "c8c5fffac2dd4c37c990aca13b73d1c36217ca9b",
            "value": []
          },
          "checks": {
            "tree": "c8c5fffac2dd4c37c990aca13b73d1c36217ca9b",
            "value": {
              "unbound": [],
              "moving": []
            }
          },
          "coverage": {
            "tree": "c8c5fffac2dd4c37c990aca13b73d1c36217ca9b",
            "value": null
          },
          "weakened-tests": {
            "tree": "c8c5fffac2dd4c37c990aca13b73d1c36217ca9b",
            "value": [
              {
                "kind": "new mark",
                "file": "a.test.js",
                "line": 2,
                "detail": "test.skip on \"b\""
              }
            ]
          },
          "change": {
            "tree": "c8c5fffac2dd4c37c990aca13b73d1c36217ca9b",
            "value": "claimed"
          },
          "ignored": {
            "tree": "c8c5fffac2dd4c37c990aca13b73d1c36217ca9b",
            "value": {
              "paths": [],
              "total": 0,
              "runs": [
                [
                  1798608468726,
                  1798608468741.3364
                ],
                [
                  1798608468847,
                  1798608468861.3364
                ],
                [
                  1798608469318,
                  1798608469333.3364
                ]
              ]
            }
          },
          "start-tests": {
            "tree": "c8c5fffac2dd4c37c990aca13b73d1c36217ca9b",
            "value": {
              "c8c5fffac2dd4c37c990aca13b73d1c36217ca9b": {
                "findings": []
              }
            }
          }
        },
        "reviews": [
          {
            "verdict": "approved",
            "report": "Looks right.",
            "tree": "c8c5fffac2dd4c37c990aca13b73d1c36217ca9b",
            "moved": [],
            "answers": {},
            "overrules": false,
            "criteriaMade": 0,
            "heard": 0,
            "sawStartTests": true
          }
        ],
        "rejections": 0,
        "heard": 0,
        "subagents": {
          "agent-session-1-1": {
            "tree": "c8c5fffac2dd4c37c990aca13b73d1c36217ca9b",
            "timesSentBack": 0,
            "timesAskedAgain": 0,
            "gaveVerdict": true,
            "shown": "812f61f5ba77d83e02d8ad128b9af4624bbf511f",
            "answers": {}
          }
        },
        "completedTree": "c8c5fffac2dd4c37c990aca13b73d1c36217ca9b"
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
        "tree": "c8c5fffac2dd4c37c990aca13b73d1c36217ca9b",
        "changedFiles": 2,
        "minutes": 0.013666666666666667
      },
      "itemsLeft": null,
      "merged": false,
      "item": null,
      "context": {
        "iteration": 3,
        "briefDue": false,
        "firstTurnDue": false,
        "typedOn": null,
        "answered": false,
        "baselineDue": true,
        "windingDown": false,
        "waitingSince": null,
        "holds": 0,
        "attempts": [
          {
            "output": "Done.\nIMPLEMENTATION_COMPLETE",
            "tree": "555edd3245009895ded89e7c467b5c0c4b963be5",
            "changed": false,
            "usedTools": true,
            "rejected": false,
            "failure": "a94a807c5be89c7b8c11a5933c385b61a5e9d865"
          },
          {
            "output": "Done.\nIMPLEMENTATION_COMPLETE",
            "tree": "c8c5fffac2dd4c37c990aca13b73d1c36217ca9b",
            "changed": true,
            "usedTools": false,
            "rejected": false,
            "failure": null
          },
          {
            "output": "Done.\nIMPLEMENTATION_COMPLETE",
            "tree": "c8c5fffac2dd4c37c990aca13b73d1c36217ca9b",
            "changed": false,
            "usedTools": false,
            "rejected": false,
            "failure": null
          }
        ],
        "escalation": null,
        "alarms": {},
        "nudged": {},
        "quietIterations": 2,
        "unansweredReviews": 0
      },
      "denied": [],
      "events": [
        {
          "at": "2026-12-30T05:27:48.582Z",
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
          "at": "2026-12-30T05:27:48.779Z",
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
          "at": "2026-12-30T05:27:48.780Z",
          "type": "iteration",
          "claimed": true,
          "last": false,
          "missing": [
            {
              "id": "grep good answer || { echo \"FAIL: the answer is bad\"; exit 1; }",
              "state": "unmet",
              "facts": {
                "is": "run",
                "command": "grep good answer || { echo \"FAIL: the answer is bad\"; exit 1; }",
                "outcome": "failed",
                "headline": "FAIL: the answer is bad"
              },
              "kind": "checks"
            },
            {
              "id": "review",
              "state": "open",
              "facts": {
                "is": "due"
              },
              "kind": "review"
            }
          ],
          "iteration": 1,
          "tree": "555edd3245009895ded89e7c467b5c0c4b963be5",
          "checks": [
            {
              "command": "grep good answer || { echo \"FAIL: the answer is bad\"; exit 1; }",
              "outcome": "failed",
              "exitCode": 1,
              "durationMs": 5,
              "headline": "FAIL: the answer is bad",
              "log": "/SCRATCH/my project/.git/ouroboros/tasks/work/logs/1798608468745-15887-test.log"
            }
          ],
          "findings": []
        },
        {
          "at": "2026-12-30T05:27:48.954Z",
          "type": "iteration",
          "claimed": true,
          "last": false,
          "missing": [
            {
              "id": "review",
              "state": "open",
              "facts": {
                "is": "due"
              },
              "kind": "review"
            }
          ],
          "iteration": 2,
          "tree": "c8c5fffac2dd4c37c990aca13b73d1c36217ca9b",
          "checks": [
            {
              "command": "grep good answer || { echo \"FAIL: the answer is bad\"; exit 1; }",
              "outcome": "passed",
              "exitCode": 0,
              "durationMs": 4,
              "headline": "",
              "log": "/SCRATCH/my project/.git/ouroboros/tasks/work/logs/1798608468866-15912-test.log"
            }
          ],
          "findings": [
            {
              "kind": "new mark",
              "file": "a.test.js",
              "line": 2,
              "detail": "test.skip on \"b\""
            }
          ]
        },
        {
          "at": "2026-12-30T05:27:49.237Z",
          "type": "review",
          "verdict": "approved",
          "report": "Looks right.",
          "overrules": false,
          "tree": "c8c5fffac2dd4c37c990aca13b73d1c36217ca9b"
        },
        {
          "at": "2026-12-30T05:27:49.402Z",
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
            "tree": "c8c5fffac2dd4c37c990aca13b73d1c36217ca9b",
            "changedFiles": 2,
            "minutes": 0.013666666666666667
          },
          "iteration": 3,
          "tree": "c8c5fffac2dd4c37c990aca13b73d1c36217ca9b",
          "checks": [
            {
              "command": "grep good answer || { echo \"FAIL: the answer is bad\"; exit 1; }",
              "outcome": "passed",
              "exitCode": 0,
              "durationMs": 5,
              "headline": "",
              "log": "/SCRATCH/my project/.git/ouroboros/tasks/work/logs/1798608469339-15998-test.log"
            }
          ],
          "findings": [
            {
              "kind": "new mark",
              "file": "a.test.js",
              "line": 2,
              "detail": "test.skip on \"b\""
            }
          ]
        }
      ]
    }
  my project/.git/refs/heads/good-answer: |
    adb68d9830457ea6c805d9ea00a28fe71c9cfbec
  my project/.git/refs/heads/main: |
    9dba1e70240bffd3ed3d1acf30b6726e8bdd3217
  my project/.git/refs/ouroboros-trees/work: |
    db6fcc8f8033491b06a0656dad4dd1666f3542ac
  my project/.ouroboros/.ephemeral/review-work.md: |-
    ## Warnings
    These changes may weaken the tests or checks. Approve only if the goal calls for each of them:
    - a.test.js:2 new mark: test.skip on "b"

    ## Goal
    Make the answer good

    ## Evidence on this tree
    - grep good answer || { echo "FAIL: the answer is bad"; exit … passed

    ## Changed files
    a.test.js, answer

    ## Diff since the task began
    diff --git a/a.test.js b/a.test.js
    index 403c41d..9bddcec 100644
    --- a/a.test.js
    +++ b/a.test.js
    @@ -1,2 +1,2 @@
     test('a', () => {});
    -test('b', () => {});
    +test.skip('b', () => {});
    diff --git a/answer b/answer
    index 67be85f..12799cc 100644
    --- a/answer
    +++ b/answer
    @@ -1 +1 @@
    -bad
    +good
  my project/.ouroboros/.ephemeral/scratchpad-work.md: |
    # Task: work — Make the answer good

    ## Completed Steps

    ## Current Focus

    ## Failures & Learnings

    ## Next Step
  my project/.ouroboros/.gitignore: |
    *
    !/config.json
    !/config.yaml
    !/config.yml
    !/loop-config.json
  my project/.ouroboros/config.json: '{"checks":{"test":"grep good answer || { echo \"FAIL: the answer is bad\"; exit 1; }"},"launcher":["sh","agent.sh"],"worktreeDir":"../worktrees"}'
  my project/.ouroboros/pr-drafts/work.md: |
    # A good answer

    ## Summary

    Asked for by support.

    This changes `a.test.js`, `answer`.

    ## Changes

    - adb68d9 feat: Make the answer good

    2 files changed, +2 -2:

    - `a.test.js` +1 -1
    - `answer` +1 -1

    ## Verification

    Evidence for tree `c8c5fffac2dd`:

    - `grep good answer || { echo "FAIL: the answer is bad"; exit 1; }`: **passed**
    - Review by another agent context: **approved**

    ## Weakened tests or checks

    - `a.test.js:2 new mark: test.skip on "b"`

    ## Reviews and stops

    Review: **approved**.

    Looks right.

    It took 1 s, cost unknown, since a chat reports none.

    ## Not verified

    - Behaviour that the checks above do not cover.

    ## Goal

    Make the answer good
  my project/a.test.js: |
    test('a', () => {});
    test.skip('b', () => {});
  my project/agent.sh: |
    cat > /dev/null
    [ "$OUROBOROS_ROLE" = reviewer ] && echo 'VERDICT: approved' && echo REVIEW_COMPLETE && exit
    [ -e "../$OUROBOROS_TASK.sh" ] && . "../$OUROBOROS_TASK.sh"
    echo good > answer; echo done > "$OUROBOROS_TASK.txt"; echo IMPLEMENTATION_COMPLETE
  my project/answer: |
    good
objects:
  my project/.git/objects:
    blob 12799ccbe7ce445b11b7bd4833bcc2c2ce1b48b7: |
      good
    blob 403c41d16f21524f07874f545a71d710ed7ec0dc: |
      test('a', () => {});
      test('b', () => {});
    tree 58f5bbb2c5389c84b61282ecfd98ea6d780ca425: |
      040000 tree cb3d457daffab43d96ea4d847584f178a59354cc	.ouroboros
      100644 blob 9bddcec852920fb8aba81b190a25d3f6eee492c8	a.test.js
      100644 blob 709b210e3faa3afd86654fb95c5e21007d409906	agent.sh
      100644 blob 12799ccbe7ce445b11b7bd4833bcc2c2ce1b48b7	answer
    blob 67be85f1274474029aad8a75b823592324305aa4: |
      bad
    blob 709b210e3faa3afd86654fb95c5e21007d409906: |
      cat > /dev/null
      [ "$OUROBOROS_ROLE" = reviewer ] && echo 'VERDICT: approved' && echo REVIEW_COMPLETE && exit
      [ -e "../$OUROBOROS_TASK.sh" ] && . "../$OUROBOROS_TASK.sh"
      echo good > answer; echo done > "$OUROBOROS_TASK.txt"; echo IMPLEMENTATION_COMPLETE
    blob 9bddcec852920fb8aba81b190a25d3f6eee492c8: |
      test('a', () => {});
      test.skip('b', () => {});
    commit 9dba1e70240bffd3ed3d1acf30b6726e8bdd3217: |
      tree db6fcc8f8033491b06a0656dad4dd1666f3542ac
      author Test <test@example.com> 1798608468 +0000
      committer Test <test@example.com> 1798608468 +0000

      Initial commit
    commit adb68d9830457ea6c805d9ea00a28fe71c9cfbec: |
      tree 58f5bbb2c5389c84b61282ecfd98ea6d780ca425
      parent 9dba1e70240bffd3ed3d1acf30b6726e8bdd3217
      author Test <test@example.com> 1798608469 +0000
      committer Test <test@example.com> 1798608469 +0000

      feat: Make the answer good

      Task: work
    blob c89533219879bdd3cb4f0fd486b65d9d096ded72: '{"checks":{"test":"grep good answer || { echo \"FAIL: the answer is bad\"; exit 1; }"},"launcher":["sh","agent.sh"],"worktreeDir":"../worktrees"}'
    tree cb3d457daffab43d96ea4d847584f178a59354cc: |
      100644 blob c89533219879bdd3cb4f0fd486b65d9d096ded72	config.json
    tree db6fcc8f8033491b06a0656dad4dd1666f3542ac: |
      040000 tree cb3d457daffab43d96ea4d847584f178a59354cc	.ouroboros
      100644 blob 403c41d16f21524f07874f545a71d710ed7ec0dc	a.test.js
      100644 blob 709b210e3faa3afd86654fb95c5e21007d409906	agent.sh
      100644 blob 67be85f1274474029aad8a75b823592324305aa4	answer
  my project/.git/ouroboros/tasks/work/objects:
    blob 12799ccbe7ce445b11b7bd4833bcc2c2ce1b48b7: |
      good
    tree 555edd3245009895ded89e7c467b5c0c4b963be5: |
      100644 blob 403c41d16f21524f07874f545a71d710ed7ec0dc	a.test.js
      100644 blob 709b210e3faa3afd86654fb95c5e21007d409906	agent.sh
      100644 blob 67be85f1274474029aad8a75b823592324305aa4	answer
    blob 9bddcec852920fb8aba81b190a25d3f6eee492c8: |
      test('a', () => {});
      test.skip('b', () => {});
    tree c8c5fffac2dd4c37c990aca13b73d1c36217ca9b: |
      100644 blob 9bddcec852920fb8aba81b190a25d3f6eee492c8	a.test.js
      100644 blob 709b210e3faa3afd86654fb95c5e21007d409906	agent.sh
      100644 blob 12799ccbe7ce445b11b7bd4833bcc2c2ce1b48b7	answer
