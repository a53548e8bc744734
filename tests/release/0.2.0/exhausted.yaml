frozenAt: 1798608478595
shown:
  status:
    tasks:
      - id: work
        goal: Make the answer good
        role: developer
        status: exhausted
        reason: its cost budget of $1 ran out ($1.25 spent)
        iteration: 1
        spawn: 1
        session: null
        host: claude
        root: /SCRATCH/my project
        createdAt: 2026-12-30T05:27:51.222Z
        updatedAt: 2026-12-30T05:27:58.411Z
        next: "`ouroboros run --resume work`, or /ouroboros-loops:resume work in a session"
        minutes: 0.1
        costUsd: 1.25
        totalMinutes: 0.1
        totalCostUsd: 1.25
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
            state: unmet
            text: 'grep good answer || { echo "FAIL: the answer is bad"; exit 1; } failed (FAIL: the answer is bad)'
          - id: review
            kind: review
            state: open
            text: this change has not been reviewed
        checks:
          - command: 'grep good answer || { echo "FAIL: the answer is bad"; exit 1; }'
            outcome: failed
            tree: 555edd3245009895ded89e7c467b5c0c4b963be5
            log: /SCRATCH/my project/.git/ouroboros/tasks/work/logs/1798608471292-16264-test.log
        review: null
        denied: []
        criteria: []
        findings: []
        oldFailures: []
        flaky: []
        notVerified: []
        completedTree: null
    problems: []
    branch_plans: []
  log work:
    id: work
    status: exhausted
    events:
      - at: 2026-12-30T05:27:51.246Z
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
      - at: 2026-12-30T05:27:51.322Z
        type: baseline
        failing:
          - command: 'grep good answer || { echo "FAIL: the answer is bad"; exit 1; }'
            headline: "FAIL: the answer is bad"
            total: 0
            names: []
        text: 'grep good answer || { echo "FAIL: the answer is bad"; exit 1; } failed before any change (FAIL: the answer is bad). Its failures can''t all be told apart, so it has to pass in the end'
      - at: 2026-12-30T05:27:58.377Z
        type: iteration
        claimed: false
        last: false
        missing: []
        iteration: 1
        tree: 555edd3245009895ded89e7c467b5c0c4b963be5
        checks: []
        text: "Not done: the agent stopped without its signal"
      - at: 2026-12-30T05:27:58.384Z
        type: exhausted
        cause:
          type: out-of-money
          limit: 1
          spent: 1.25
        text: "Exhausted: its cost budget of $1 ran out ($1.25 spent)"
  state get: {}
files:
  my project/.git/HEAD: |
    ref: refs/heads/main
  my project/.git/ouroboros/events.jsonl: |
    {"timestamp":"2026-12-30T05:27:51.254Z","type":"started","terms":{"role":"developer","commands":["grep good answer || { echo \"FAIL: the answer is bad\"; exit 1; }"],"untested":false,"notVerified":[],"requireReview":true,"iterations":10,"minutes":120},"tree":"555edd3245009895ded89e7c467b5c0c4b963be5","text":"Task work. Checks: grep good answer || { echo \"FAIL: the answer is bad\"; exit 1; }. Review required. Limits: 10 iterations, 120 min.","taskId":"work","status":"active"}
    {"timestamp":"2026-12-30T05:27:51.323Z","type":"baseline","failing":[{"command":"grep good answer || { echo \"FAIL: the answer is bad\"; exit 1; }","headline":"FAIL: the answer is bad","total":0,"names":[]}],"text":"grep good answer || { echo \"FAIL: the answer is bad\"; exit 1; } failed before any change (FAIL: the answer is bad). Its failures can't all be told apart, so it has to pass in the end","taskId":"work","status":"active"}
    {"timestamp":"2026-12-30T05:27:58.380Z","type":"iteration","claimed":false,"last":false,"missing":[],"iteration":1,"tree":"555edd3245009895ded89e7c467b5c0c4b963be5","checks":[],"text":"Not done: the agent stopped without its signal","taskId":"work","status":"active"}
    {"timestamp":"2026-12-30T05:27:58.386Z","type":"exhausted","cause":{"type":"out-of-money","limit":1,"spent":1.25},"text":"Exhausted: its cost budget of $1 ran out ($1.25 spent)","taskId":"work","status":"exhausted"}
  my project/.git/ouroboros/tasks/work/logs/1798608471292-16264-test.log: |
    $ grep good answer || { echo "FAIL: the answer is bad"; exit 1; }
    FAIL: the answer is bad
  my project/.git/ouroboros/tasks/work/task.json: |
    {
      "version": 2,
      "id": "work",
      "goal": "Make the answer good",
      "role": "developer",
      "status": "exhausted",
      "createdAt": "2026-12-30T05:27:51.222Z",
      "updatedAt": "2026-12-30T05:27:58.411Z",
      "owner": {
        "session": null,
        "host": "claude",
        "process": null,
        "supervisor": null,
        "launcher": "claude"
      },
      "loop": null,
      "notes": [],
      "root": "/SCRATCH/my project",
      "inMainCheckout": true,
      "start": {
        "tree": "555edd3245009895ded89e7c467b5c0c4b963be5",
        "commit": "fc223e11473c135e2ca377c2043618bf7a51f58b",
        "branch": "main",
        "at": 1798608471192,
        "earlier": [
          "fc223e11473c135e2ca377c2043618bf7a51f58b"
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
        "maxCostUsd": 1,
        "maxTokens": null,
        "spawn": 1,
        "goesHeadless": false,
        "window": {
          "clock": {
            "spentMs": 7137,
            "since": null
          },
          "costUsd": 1.25,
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
          "toolCalls": 0,
          "scratchpad": "2755171 115 1798608471242681917"
        },
        "outputs": [],
        "results": [
          {
            "kind": "test",
            "command": "grep good answer || { echo \"FAIL: the answer is bad\"; exit 1; }",
            "exitCode": 1,
            "durationMs": 6,
            "log": "/SCRATCH/my project/.git/ouroboros/tasks/work/logs/1798608471292-16264-test.log",
            "tree": "555edd3245009895ded89e7c467b5c0c4b963be5",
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
            "tree": "555edd3245009895ded89e7c467b5c0c4b963be5",
            "flaky": false
          }
        ],
        "observations": {
          "plan-items": {
            "tree": "555edd3245009895ded89e7c467b5c0c4b963be5",
            "value": null
          },
          "checkout": {
            "tree": "555edd3245009895ded89e7c467b5c0c4b963be5",
            "value": null
          },
          "git-state": {
            "tree": "555edd3245009895ded89e7c467b5c0c4b963be5",
            "value": null
          },
          "detection": {
            "tree": "555edd3245009895ded89e7c467b5c0c4b963be5",
            "value": null
          },
          "role-work": {
            "tree": "555edd3245009895ded89e7c467b5c0c4b963be5",
            "value": []
          },
          "change": {
            "tree": "555edd3245009895ded89e7c467b5c0c4b963be5",
            "value": "not claimed"
          },
          "weakened-tests": {
            "tree": "555edd3245009895ded89e7c467b5c0c4b963be5",
            "value": []
          },
          "ignored": {
            "tree": "555edd3245009895ded89e7c467b5c0c4b963be5",
            "value": {
              "paths": [],
              "total": 0,
              "runs": [
                [
                  1798608471273,
                  1798608471289.3364
                ]
              ]
            }
          }
        },
        "reviews": [],
        "rejections": 0,
        "heard": 0,
        "subagents": {},
        "completedTree": null
      },
      "prompts": [],
      "cause": {
        "type": "out-of-money",
        "limit": 1,
        "spent": 1.25
      },
      "itemsLeft": null,
      "merged": false,
      "item": null,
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
            "output": "Still thinking.",
            "tree": "555edd3245009895ded89e7c467b5c0c4b963be5",
            "changed": false,
            "usedTools": false,
            "rejected": false,
            "failure": null
          }
        ],
        "escalation": null,
        "alarms": {},
        "nudged": {},
        "quietIterations": 1,
        "unansweredReviews": 0
      },
      "denied": [],
      "events": [
        {
          "at": "2026-12-30T05:27:51.246Z",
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
          "at": "2026-12-30T05:27:51.322Z",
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
          "at": "2026-12-30T05:27:58.377Z",
          "type": "iteration",
          "claimed": false,
          "last": false,
          "missing": [],
          "iteration": 1,
          "tree": "555edd3245009895ded89e7c467b5c0c4b963be5",
          "checks": []
        },
        {
          "at": "2026-12-30T05:27:58.384Z",
          "type": "exhausted",
          "cause": {
            "type": "out-of-money",
            "limit": 1,
            "spent": 1.25
          }
        }
      ]
    }
  my project/.git/refs/heads/main: |
    fc223e11473c135e2ca377c2043618bf7a51f58b
  my project/.git/refs/ouroboros-trees/work: |
    db6fcc8f8033491b06a0656dad4dd1666f3542ac
  my project/.ouroboros/.ephemeral/brief-work.md: |-
    # Brief for task work

    ## Goal
    Make the answer good

    ## Latest evidence
    - grep good answer || { echo "FAIL: the answer is bad"; exit 1; } failed (FAIL: the answer is bad)
    - this change has not been reviewed
    grep good answer || { echo "FAIL: the answer is bad"; exit … failed before this task too (FAIL: the answer is bad). New failures can't be told from old ones in it, so nothing can excuse it. If fixing it is outside the goal, only the user can replace it: ouroboros resume work --check 'COMMAND'

    ## What you may run
    The checks, the project's own tools, file commands inside the checkout, read-only git, and git add, commit, mv, rm and apply. Set a variable with `export`. Never push, publish or deploy, or use git to discard work or move a branch. If a command is denied, an allowed tool may do the job. If the goal needs the denied act itself, end with `BLOCKED:` and the command.

    ## How to finish
    Task work. Checks: grep good answer || { echo "FAIL: the answer is bad"; exit 1; }. Review required. Limits: 10 iterations, 120 min. The task is running: don't start it again.
    Keep the scratchpad up to date: /SCRATCH/my project/.ouroboros/.ephemeral/scratchpad-work.md
    When the checks pass, get a review: start the `ouroboros-loops:reviewer` subagent in the foreground. Any edit after it voids it.
    When the whole goal is met, end your reply with IMPLEMENTATION_COMPLETE alone on a line. The gate then gathers the evidence itself. If you cannot go on without the user, end with a line that starts `BLOCKED:` and says why.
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
objects:
  my project/.git/objects:
    blob 403c41d16f21524f07874f545a71d710ed7ec0dc: |
      test('a', () => {});
      test('b', () => {});
    blob 67be85f1274474029aad8a75b823592324305aa4: |
      bad
    blob 709b210e3faa3afd86654fb95c5e21007d409906: |
      cat > /dev/null
      [ "$OUROBOROS_ROLE" = reviewer ] && echo 'VERDICT: approved' && echo REVIEW_COMPLETE && exit
      [ -e "../$OUROBOROS_TASK.sh" ] && . "../$OUROBOROS_TASK.sh"
      echo good > answer; echo done > "$OUROBOROS_TASK.txt"; echo IMPLEMENTATION_COMPLETE
    blob c89533219879bdd3cb4f0fd486b65d9d096ded72: '{"checks":{"test":"grep good answer || { echo \"FAIL: the answer is bad\"; exit 1; }"},"launcher":["sh","agent.sh"],"worktreeDir":"../worktrees"}'
    tree cb3d457daffab43d96ea4d847584f178a59354cc: |
      100644 blob c89533219879bdd3cb4f0fd486b65d9d096ded72	config.json
    tree db6fcc8f8033491b06a0656dad4dd1666f3542ac: |
      040000 tree cb3d457daffab43d96ea4d847584f178a59354cc	.ouroboros
      100644 blob 403c41d16f21524f07874f545a71d710ed7ec0dc	a.test.js
      100644 blob 709b210e3faa3afd86654fb95c5e21007d409906	agent.sh
      100644 blob 67be85f1274474029aad8a75b823592324305aa4	answer
    commit fc223e11473c135e2ca377c2043618bf7a51f58b: |
      tree db6fcc8f8033491b06a0656dad4dd1666f3542ac
      author Test <test@example.com> 1798608471 +0000
      committer Test <test@example.com> 1798608471 +0000

      Initial commit
  my project/.git/ouroboros/tasks/work/objects:
    tree 555edd3245009895ded89e7c467b5c0c4b963be5: |
      100644 blob 403c41d16f21524f07874f545a71d710ed7ec0dc	a.test.js
      100644 blob 709b210e3faa3afd86654fb95c5e21007d409906	agent.sh
      100644 blob 67be85f1274474029aad8a75b823592324305aa4	answer
