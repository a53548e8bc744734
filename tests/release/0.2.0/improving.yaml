frozenAt: 1798608479841
shown:
  status:
    tasks:
      - id: work
        goal: "Improve this project: find its most valuable problems and fix them."
        role: developer
        status: active
        reason: null
        iteration: 0
        spawn: 1
        session: session-1
        host: claude
        root: /SCRATCH/my project
        createdAt: 2026-12-30T05:27:59.424Z
        updatedAt: 2026-12-30T05:27:59.638Z
        next: null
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
          - id: loop steps
            kind: loop-steps
            state: open
            text: the improvement loop has steps left
          - id: 'grep good answer || { echo "FAIL: the answer is bad"; exit 1; }'
            kind: checks
            state: open
            text: 'grep good answer || { echo "FAIL: the answer is bad"; exit 1; } has not been run on this tree'
          - id: review
            kind: review
            state: open
            text: this change has not been reviewed
        checks:
          - command: 'grep good answer || { echo "FAIL: the answer is bad"; exit 1; }'
            outcome: null
            tree: null
            log: null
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
    status: active
    events:
      - at: 2026-12-30T05:27:59.443Z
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
      - at: 2026-12-30T05:27:59.637Z
        type: step
        position: cycle 1, polish
        text: "Improvement loop: cycle 1, polish"
  state get:
    version: 1
    iteration: 1
    completed_step: analyze
    next_step: polish
    stop_reason: null
    deferred_cycles: 0
    findings:
      bugs:
        - "[RESOLVED] The answer is bad"
files:
  my project/.git/HEAD: |
    ref: refs/heads/main
  my project/.git/ouroboros/events.jsonl: |
    {"timestamp":"2026-12-30T05:27:59.449Z","type":"started","terms":{"role":"developer","commands":["grep good answer || { echo \"FAIL: the answer is bad\"; exit 1; }"],"untested":false,"notVerified":[],"requireReview":true,"iterations":10,"minutes":120},"tree":"555edd3245009895ded89e7c467b5c0c4b963be5","text":"Task work. Checks: grep good answer || { echo \"FAIL: the answer is bad\"; exit 1; }. Review required. Limits: 10 iterations, 120 min.","taskId":"work","status":"active"}
    {"timestamp":"2026-12-30T05:27:59.640Z","type":"step","position":"cycle 1, polish","text":"Improvement loop: cycle 1, polish","taskId":"work","status":"active"}
  my project/.git/ouroboros/sessions/session-1: work
  my project/.git/ouroboros/tasks/work/task.json: |
    {
      "version": 2,
      "id": "work",
      "goal": "Improve this project: find its most valuable problems and fix them.",
      "role": "developer",
      "status": "active",
      "createdAt": "2026-12-30T05:27:59.424Z",
      "updatedAt": "2026-12-30T05:27:59.638Z",
      "owner": {
        "session": "session-1",
        "host": "claude",
        "process": null,
        "supervisor": null
      },
      "loop": {
        "stepSequence": [
          "analyze",
          "polish"
        ],
        "steps": {
          "polish": "Polish it."
        },
        "position": "cycle 1, polish",
        "stepsDone": 1
      },
      "notes": [],
      "root": "/SCRATCH/my project",
      "inMainCheckout": true,
      "start": {
        "tree": "555edd3245009895ded89e7c467b5c0c4b963be5",
        "commit": "cc4b00a4a6ee13d7a3a7151d5fe5d55999bde7d7",
        "branch": "main",
        "at": 1798608479395,
        "earlier": [
          "cc4b00a4a6ee13d7a3a7151d5fe5d55999bde7d7"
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
            "spentMs": 194,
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
          "scratchpad": "2755740 162 1798608479439983767",
          "toolCalls": 0
        },
        "outputs": [],
        "results": [],
        "baselines": {},
        "failedOn": [],
        "observations": {
          "plan-items": {
            "tree": "555edd3245009895ded89e7c467b5c0c4b963be5",
            "value": null
          },
          "loop-steps": {
            "tree": "555edd3245009895ded89e7c467b5c0c4b963be5",
            "value": {
              "cycle": 1,
              "step": "polish",
              "outcome": {
                "reports": [],
                "deferred": [],
                "open": [],
                "stopReason": null
              }
            }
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
          }
        },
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
      "item": null,
      "context": {
        "iteration": 0,
        "briefDue": false,
        "firstTurnDue": false,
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
          "at": "2026-12-30T05:27:59.443Z",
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
          "at": "2026-12-30T05:27:59.637Z",
          "type": "step",
          "position": "cycle 1, polish"
        }
      ]
    }
  my project/.git/refs/heads/main: |
    cc4b00a4a6ee13d7a3a7151d5fe5d55999bde7d7
  my project/.git/refs/ouroboros-trees/work: |
    db6fcc8f8033491b06a0656dad4dd1666f3542ac
  my project/.ouroboros/.ephemeral/scratchpad-work.md: |
    # Task: work — Improve this project: find its most valuable problems and fix them.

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
  my project/.ouroboros/loop-config.json: '{"stepSequence":["analyze","polish"],"steps":{"polish":"Polish it."}}'
  my project/.ouroboros/state.json: |
    {
      "version": 1,
      "iteration": 1,
      "completed_step": "analyze",
      "next_step": "polish",
      "stop_reason": null,
      "deferred_cycles": 0,
      "findings": {
        "bugs": [
          "[RESOLVED] The answer is bad"
        ]
      }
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
    commit cc4b00a4a6ee13d7a3a7151d5fe5d55999bde7d7: |
      tree db6fcc8f8033491b06a0656dad4dd1666f3542ac
      author Test <test@example.com> 1798608479 +0000
      committer Test <test@example.com> 1798608479 +0000

      Initial commit
    tree db6fcc8f8033491b06a0656dad4dd1666f3542ac: |
      040000 tree cb3d457daffab43d96ea4d847584f178a59354cc	.ouroboros
      100644 blob 403c41d16f21524f07874f545a71d710ed7ec0dc	a.test.js
      100644 blob 709b210e3faa3afd86654fb95c5e21007d409906	agent.sh
      100644 blob 67be85f1274474029aad8a75b823592324305aa4	answer
  my project/.git/ouroboros/tasks/work/objects:
    tree 555edd3245009895ded89e7c467b5c0c4b963be5: |
      100644 blob 403c41d16f21524f07874f545a71d710ed7ec0dc	a.test.js
      100644 blob 709b210e3faa3afd86654fb95c5e21007d409906	agent.sh
      100644 blob 67be85f1274474029aad8a75b823592324305aa4	answer
