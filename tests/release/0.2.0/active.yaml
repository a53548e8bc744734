frozenAt: 1798608465242
shown:
  status:
    tasks:
      - id: work
        goal: Make the answer good
        role: developer
        status: active
        reason: null
        iteration: 1
        spawn: 1
        session: session-1
        host: claude
        root: /SCRATCH/my project
        createdAt: 2026-12-30T05:27:44.295Z
        updatedAt: 2026-12-30T05:27:45.033Z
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
          - id: 'grep good answer || { echo "FAIL: the answer is bad"; exit 1; }'
            kind: checks
            state: met
            text: 'grep good answer || { echo "FAIL: the answer is bad"; exit … passed'
          - id: review
            kind: review
            state: unmet
            text: the review rejected it (The answer needs a source.)
        checks:
          - command: 'grep good answer || { echo "FAIL: the answer is bad"; exit 1; }'
            outcome: passed
            tree: 41dcc20cac479ab75dbc16d9ebe8961e1a730695
            log: /SCRATCH/my project/.git/ouroboros/tasks/work/logs/1798608464778-15201-test.log
        review:
          verdict: rejected
          tree: 41dcc20cac479ab75dbc16d9ebe8961e1a730695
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
      - at: 2026-12-30T05:27:44.316Z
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
      - at: 2026-12-30T05:27:44.518Z
        type: baseline
        failing:
          - command: 'grep good answer || { echo "FAIL: the answer is bad"; exit 1; }'
            headline: "FAIL: the answer is bad"
            total: 0
            names: []
        text: 'grep good answer || { echo "FAIL: the answer is bad"; exit 1; } failed before any change (FAIL: the answer is bad). Its failures can''t all be told apart, so it has to pass in the end'
      - at: 2026-12-30T05:27:44.521Z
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
            durationMs: 6
            headline: "FAIL: the answer is bad"
            log: /SCRATCH/my project/.git/ouroboros/tasks/work/logs/1798608464463-15164-test.log
        findings: []
        text: 'Not done: grep good answer || { echo "FAIL: the answer is bad"; exit 1; } failed (FAIL: the answer is bad)'
      - at: 2026-12-30T05:27:44.604Z
        type: resumed
        by: user
        note: Keep it short
        text: Resumed with fresh budgets. Keep it short
      - at: 2026-12-30T05:27:44.818Z
        type: iteration
        claimed: true
        last: false
        missing:
          - id: review
            state: open
            facts:
              is: due
            kind: review
        iteration: 1
        tree: 41dcc20cac479ab75dbc16d9ebe8961e1a730695
        checks:
          - command: 'grep good answer || { echo "FAIL: the answer is bad"; exit 1; }'
            outcome: passed
            exitCode: 0
            durationMs: 5
            headline: ""
            log: /SCRATCH/my project/.git/ouroboros/tasks/work/logs/1798608464778-15201-test.log
        findings: []
        text: "Not done: checks pass, but this change has not been reviewed"
      - at: 2026-12-30T05:27:45.032Z
        type: review
        verdict: rejected
        report: The answer needs a source.
        overrules: false
        tree: 41dcc20cac479ab75dbc16d9ebe8961e1a730695
        text: "Review rejected: The answer needs a source."
  state get: {}
files:
  my project/.git/HEAD: |
    ref: refs/heads/main
  my project/.git/ouroboros/events.jsonl: |
    {"timestamp":"2026-12-30T05:27:44.322Z","type":"started","terms":{"role":"developer","commands":["grep good answer || { echo \"FAIL: the answer is bad\"; exit 1; }"],"untested":false,"notVerified":[],"requireReview":true,"iterations":10,"minutes":120},"tree":"555edd3245009895ded89e7c467b5c0c4b963be5","text":"Task work. Checks: grep good answer || { echo \"FAIL: the answer is bad\"; exit 1; }. Review required. Limits: 10 iterations, 120 min.","taskId":"work","status":"active"}
    {"timestamp":"2026-12-30T05:27:44.529Z","type":"baseline","failing":[{"command":"grep good answer || { echo \"FAIL: the answer is bad\"; exit 1; }","headline":"FAIL: the answer is bad","total":0,"names":[]}],"text":"grep good answer || { echo \"FAIL: the answer is bad\"; exit 1; } failed before any change (FAIL: the answer is bad). Its failures can't all be told apart, so it has to pass in the end","taskId":"work","status":"active"}
    {"timestamp":"2026-12-30T05:27:44.529Z","type":"iteration","claimed":true,"last":false,"missing":[{"id":"grep good answer || { echo \"FAIL: the answer is bad\"; exit 1; }","state":"unmet","facts":{"is":"run","command":"grep good answer || { echo \"FAIL: the answer is bad\"; exit 1; }","outcome":"failed","headline":"FAIL: the answer is bad"},"kind":"checks"},{"id":"review","state":"open","facts":{"is":"due"},"kind":"review"}],"iteration":1,"tree":"555edd3245009895ded89e7c467b5c0c4b963be5","checks":[{"command":"grep good answer || { echo \"FAIL: the answer is bad\"; exit 1; }","outcome":"failed","exitCode":1,"durationMs":6,"headline":"FAIL: the answer is bad","log":"/SCRATCH/my project/.git/ouroboros/tasks/work/logs/1798608464463-15164-test.log"}],"findings":[],"text":"Not done: grep good answer || { echo \"FAIL: the answer is bad\"; exit 1; } failed (FAIL: the answer is bad)","taskId":"work","status":"active"}
    {"timestamp":"2026-12-30T05:27:44.608Z","type":"resumed","by":"user","note":"Keep it short","text":"Resumed with fresh budgets. Keep it short","taskId":"work","status":"active"}
    {"timestamp":"2026-12-30T05:27:44.824Z","type":"iteration","claimed":true,"last":false,"missing":[{"id":"review","state":"open","facts":{"is":"due"},"kind":"review"}],"iteration":1,"tree":"41dcc20cac479ab75dbc16d9ebe8961e1a730695","checks":[{"command":"grep good answer || { echo \"FAIL: the answer is bad\"; exit 1; }","outcome":"passed","exitCode":0,"durationMs":5,"headline":"","log":"/SCRATCH/my project/.git/ouroboros/tasks/work/logs/1798608464778-15201-test.log"}],"findings":[],"text":"Not done: checks pass, but this change has not been reviewed","taskId":"work","status":"active"}
    {"timestamp":"2026-12-30T05:27:44.856Z","type":"stopping_point","taskId":"work","armId":"session-1","action":"detected","success":true,"confidence":0.2,"isGoodStoppingPoint":false,"reasons":["All tests passing"]}
    {"timestamp":"2026-12-30T05:27:45.036Z","type":"review","verdict":"rejected","report":"The answer needs a source.","overrules":false,"tree":"41dcc20cac479ab75dbc16d9ebe8961e1a730695","text":"Review rejected: The answer needs a source.","taskId":"work","status":"active"}
  my project/.git/ouroboros/sessions/session-1: work
  my project/.git/ouroboros/tasks/work/logs/1798608464463-15164-test.log: |
    $ grep good answer || { echo "FAIL: the answer is bad"; exit 1; }
    FAIL: the answer is bad
  my project/.git/ouroboros/tasks/work/logs/1798608464778-15201-test.log: |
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
      "status": "active",
      "createdAt": "2026-12-30T05:27:44.295Z",
      "updatedAt": "2026-12-30T05:27:45.033Z",
      "owner": {
        "session": "session-1",
        "host": "claude",
        "process": null,
        "supervisor": null
      },
      "loop": null,
      "notes": [
        "Keep it short"
      ],
      "root": "/SCRATCH/my project",
      "inMainCheckout": true,
      "start": {
        "tree": "555edd3245009895ded89e7c467b5c0c4b963be5",
        "commit": "2730206102fdc3a7d6b2c8d0348a10f0b8d385b5",
        "branch": "main",
        "at": 1798608464264,
        "earlier": [
          "2730206102fdc3a7d6b2c8d0348a10f0b8d385b5"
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
            "spentMs": 214,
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
          "ms": 286,
          "costUsd": 0,
          "tokens": 0
        },
        "earlierWorkers": [
          "a chat"
        ]
      },
      "evidence": {
        "seen": {
          "tree": "41dcc20cac479ab75dbc16d9ebe8961e1a730695",
          "toolCalls": 1,
          "scratchpad": "2753186 115 1798608464313328715"
        },
        "outputs": [],
        "results": [
          {
            "kind": "test",
            "command": "grep good answer || { echo \"FAIL: the answer is bad\"; exit 1; }",
            "exitCode": 1,
            "durationMs": 6,
            "log": "/SCRATCH/my project/.git/ouroboros/tasks/work/logs/1798608464463-15164-test.log",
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
            "log": "/SCRATCH/my project/.git/ouroboros/tasks/work/logs/1798608464778-15201-test.log",
            "tree": "41dcc20cac479ab75dbc16d9ebe8961e1a730695",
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
            "tree": "41dcc20cac479ab75dbc16d9ebe8961e1a730695",
            "value": null
          },
          "checkout": {
            "tree": "41dcc20cac479ab75dbc16d9ebe8961e1a730695",
            "value": null
          },
          "git-state": {
            "tree": "41dcc20cac479ab75dbc16d9ebe8961e1a730695",
            "value": null
          },
          "detection": {
            "tree": "41dcc20cac479ab75dbc16d9ebe8961e1a730695",
            "value": null
          },
          "role-work": {
            "tree": "41dcc20cac479ab75dbc16d9ebe8961e1a730695",
            "value": []
          },
          "checks": {
            "tree": "41dcc20cac479ab75dbc16d9ebe8961e1a730695",
            "value": {
              "unbound": [],
              "moving": []
            }
          },
          "coverage": {
            "tree": "41dcc20cac479ab75dbc16d9ebe8961e1a730695",
            "value": null
          },
          "weakened-tests": {
            "tree": "41dcc20cac479ab75dbc16d9ebe8961e1a730695",
            "value": []
          },
          "change": {
            "tree": "41dcc20cac479ab75dbc16d9ebe8961e1a730695",
            "value": "not claimed"
          },
          "ignored": {
            "tree": "41dcc20cac479ab75dbc16d9ebe8961e1a730695",
            "value": {
              "paths": [],
              "total": 0,
              "runs": [
                [
                  1798608464441,
                  1798608464457.3364
                ],
                [
                  1798608464758,
                  1798608464773.3364
                ]
              ]
            }
          }
        },
        "reviews": [
          {
            "verdict": "rejected",
            "report": "The answer needs a source.",
            "tree": "41dcc20cac479ab75dbc16d9ebe8961e1a730695",
            "moved": [],
            "answers": {},
            "overrules": false,
            "criteriaMade": 0,
            "heard": 1,
            "sawStartTests": false
          }
        ],
        "rejections": 1,
        "heard": 1,
        "subagents": {
          "agent-session-1-1": {
            "tree": "41dcc20cac479ab75dbc16d9ebe8961e1a730695",
            "timesSentBack": 0,
            "timesAskedAgain": 0,
            "gaveVerdict": true,
            "shown": "6bdb7a837498c50366956d6f53ddca10b345b631",
            "answers": {}
          }
        },
        "completedTree": null
      },
      "prompts": [],
      "cause": null,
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
            "output": "Done.\nIMPLEMENTATION_COMPLETE",
            "tree": "41dcc20cac479ab75dbc16d9ebe8961e1a730695",
            "changed": true,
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
          "at": "2026-12-30T05:27:44.316Z",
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
          "at": "2026-12-30T05:27:44.518Z",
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
          "at": "2026-12-30T05:27:44.521Z",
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
              "durationMs": 6,
              "headline": "FAIL: the answer is bad",
              "log": "/SCRATCH/my project/.git/ouroboros/tasks/work/logs/1798608464463-15164-test.log"
            }
          ],
          "findings": []
        },
        {
          "at": "2026-12-30T05:27:44.604Z",
          "type": "resumed",
          "by": "user",
          "note": "Keep it short"
        },
        {
          "at": "2026-12-30T05:27:44.818Z",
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
          "iteration": 1,
          "tree": "41dcc20cac479ab75dbc16d9ebe8961e1a730695",
          "checks": [
            {
              "command": "grep good answer || { echo \"FAIL: the answer is bad\"; exit 1; }",
              "outcome": "passed",
              "exitCode": 0,
              "durationMs": 5,
              "headline": "",
              "log": "/SCRATCH/my project/.git/ouroboros/tasks/work/logs/1798608464778-15201-test.log"
            }
          ],
          "findings": []
        },
        {
          "at": "2026-12-30T05:27:45.032Z",
          "type": "review",
          "verdict": "rejected",
          "report": "The answer needs a source.",
          "overrules": false,
          "tree": "41dcc20cac479ab75dbc16d9ebe8961e1a730695"
        }
      ]
    }
  my project/.git/refs/heads/main: |
    2730206102fdc3a7d6b2c8d0348a10f0b8d385b5
  my project/.git/refs/ouroboros-trees/work: |
    db6fcc8f8033491b06a0656dad4dd1666f3542ac
  my project/.ouroboros/.ephemeral/brief-work.md: |-
    # Brief for task work

    ## Goal
    Make the answer good

    ## The user's notes
    - Keep it short

    ## Tried and failed
    - Not done: grep good answer || { echo "FAIL: the answer is bad"; exit 1; } failed (FAIL: the answer is bad)

    ## Changed files
    answer

    ## Latest evidence
    - grep good answer || { echo "FAIL: the answer is bad"; exit 1; } has not been run on this tree; on an earlier one, grep good answer || { echo "FAIL: the answer is bad"; exit 1; } failed (FAIL: the answer is bad)
    - this change has not been reviewed
    grep good answer || { echo "FAIL: the answer is bad"; exit … failed before this task too (FAIL: the answer is bad). New failures can't be told from old ones in it, so nothing can excuse it. If fixing it is outside the goal, only the user can replace it: ouroboros resume work --check 'COMMAND'

    ## How to finish
    Task work. Checks: grep good answer || { echo "FAIL: the answer is bad"; exit 1; }. Review required. Limits: 10 iterations, 120 min. The task is running: don't start it again.
    Keep the scratchpad up to date: /SCRATCH/my project/.ouroboros/.ephemeral/scratchpad-work.md
    When the checks pass, get a review: start the `ouroboros-loops:reviewer` subagent in the foreground. Any edit after it voids it.
    When the whole goal is met, end your reply with IMPLEMENTATION_COMPLETE alone on a line. The gate then gathers the evidence itself. If you cannot go on without the user, end with a line that starts `BLOCKED:` and says why.
  my project/.ouroboros/.ephemeral/review-work.md: |-
    ## Goal
    Make the answer good

    ## The user's notes
    - Keep it short

    ## Evidence on this tree
    - grep good answer || { echo "FAIL: the answer is bad"; exit … passed

    ## Changed files
    answer

    ## Diff since the task began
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
  my project/a.test.js: |
    test('a', () => {});
    test('b', () => {});
  my project/agent.sh: |
    cat > /dev/null
    [ "$OUROBOROS_ROLE" = reviewer ] && echo 'VERDICT: approved' && echo REVIEW_COMPLETE && exit
    [ -e "../$OUROBOROS_TASK.sh" ] && . "../$OUROBOROS_TASK.sh"
    echo good > answer; echo done > "$OUROBOROS_TASK.txt"; echo IMPLEMENTATION_COMPLETE
  my project/answer: |
    good
objects:
  my project/.git/objects:
    commit 2730206102fdc3a7d6b2c8d0348a10f0b8d385b5: |
      tree db6fcc8f8033491b06a0656dad4dd1666f3542ac
      author Test <test@example.com> 1798608464 +0000
      committer Test <test@example.com> 1798608464 +0000

      Initial commit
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
  my project/.git/ouroboros/tasks/work/objects:
    blob 12799ccbe7ce445b11b7bd4833bcc2c2ce1b48b7: |
      good
    tree 41dcc20cac479ab75dbc16d9ebe8961e1a730695: |
      100644 blob 403c41d16f21524f07874f545a71d710ed7ec0dc	a.test.js
      100644 blob 709b210e3faa3afd86654fb95c5e21007d409906	agent.sh
      100644 blob 12799ccbe7ce445b11b7bd4833bcc2c2ce1b48b7	answer
    tree 555edd3245009895ded89e7c467b5c0c4b963be5: |
      100644 blob 403c41d16f21524f07874f545a71d710ed7ec0dc	a.test.js
      100644 blob 709b210e3faa3afd86654fb95c5e21007d409906	agent.sh
      100644 blob 67be85f1274474029aad8a75b823592324305aa4	answer
