frozenAt: 1798608468444
shown:
  status:
    tasks:
      - id: work
        goal: Make the answer good
        role: developer
        status: handoff
        reason: "The check is understood. Next: write the answer."
        iteration: 2
        spawn: 1
        session: session-1
        host: claude
        root: /SCRATCH/my project
        createdAt: 2026-12-30T05:27:47.930Z
        updatedAt: 2026-12-30T05:27:48.220Z
        next: /ouroboros-loops:resume work in a fresh session, or `ouroboros run --resume work`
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
            log: /SCRATCH/my project/.git/ouroboros/tasks/work/logs/1798608468096-15785-test.log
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
    status: handoff
    events:
      - at: 2026-12-30T05:27:47.958Z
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
      - at: 2026-12-30T05:27:48.135Z
        type: baseline
        failing:
          - command: 'grep good answer || { echo "FAIL: the answer is bad"; exit 1; }'
            headline: "FAIL: the answer is bad"
            total: 0
            names: []
        text: 'grep good answer || { echo "FAIL: the answer is bad"; exit 1; } failed before any change (FAIL: the answer is bad). Its failures can''t all be told apart, so it has to pass in the end'
      - at: 2026-12-30T05:27:48.135Z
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
            log: /SCRATCH/my project/.git/ouroboros/tasks/work/logs/1798608468096-15785-test.log
        findings: []
        text: 'Not done: grep good answer || { echo "FAIL: the answer is bad"; exit 1; } failed (FAIL: the answer is bad)'
      - at: 2026-12-30T05:27:48.218Z
        type: handoff
        cause:
          type: agent-handoff
          said: "The check is understood. Next: write the answer."
        iteration: 2
        tree: 555edd3245009895ded89e7c467b5c0c4b963be5
        checks: []
        findings: []
        text: "Handoff: The check is understood. Next: write the answer"
  state get: {}
files:
  my project/.git/HEAD: |
    ref: refs/heads/main
  my project/.git/ouroboros/events.jsonl: |
    {"timestamp":"2026-12-30T05:27:47.964Z","type":"started","terms":{"role":"developer","commands":["grep good answer || { echo \"FAIL: the answer is bad\"; exit 1; }"],"untested":false,"notVerified":[],"requireReview":true,"iterations":10,"minutes":120},"tree":"555edd3245009895ded89e7c467b5c0c4b963be5","text":"Task work. Checks: grep good answer || { echo \"FAIL: the answer is bad\"; exit 1; }. Review required. Limits: 10 iterations, 120 min.","taskId":"work","status":"active"}
    {"timestamp":"2026-12-30T05:27:48.141Z","type":"baseline","failing":[{"command":"grep good answer || { echo \"FAIL: the answer is bad\"; exit 1; }","headline":"FAIL: the answer is bad","total":0,"names":[]}],"text":"grep good answer || { echo \"FAIL: the answer is bad\"; exit 1; } failed before any change (FAIL: the answer is bad). Its failures can't all be told apart, so it has to pass in the end","taskId":"work","status":"active"}
    {"timestamp":"2026-12-30T05:27:48.141Z","type":"iteration","claimed":true,"last":false,"missing":[{"id":"grep good answer || { echo \"FAIL: the answer is bad\"; exit 1; }","state":"unmet","facts":{"is":"run","command":"grep good answer || { echo \"FAIL: the answer is bad\"; exit 1; }","outcome":"failed","headline":"FAIL: the answer is bad"},"kind":"checks"},{"id":"review","state":"open","facts":{"is":"due"},"kind":"review"}],"iteration":1,"tree":"555edd3245009895ded89e7c467b5c0c4b963be5","checks":[{"command":"grep good answer || { echo \"FAIL: the answer is bad\"; exit 1; }","outcome":"failed","exitCode":1,"durationMs":6,"headline":"FAIL: the answer is bad","log":"/SCRATCH/my project/.git/ouroboros/tasks/work/logs/1798608468096-15785-test.log"}],"findings":[],"text":"Not done: grep good answer || { echo \"FAIL: the answer is bad\"; exit 1; } failed (FAIL: the answer is bad)","taskId":"work","status":"active"}
    {"timestamp":"2026-12-30T05:27:48.222Z","type":"handoff","cause":{"type":"agent-handoff","said":"The check is understood. Next: write the answer."},"iteration":2,"tree":"555edd3245009895ded89e7c467b5c0c4b963be5","checks":[],"findings":[],"text":"Handoff: The check is understood. Next: write the answer","taskId":"work","status":"handoff"}
  my project/.git/ouroboros/sessions/session-1: work
  my project/.git/ouroboros/tasks/work/logs/1798608468096-15785-test.log: |
    $ grep good answer || { echo "FAIL: the answer is bad"; exit 1; }
    FAIL: the answer is bad
  my project/.git/ouroboros/tasks/work/steps/owner.jsonl: |
    {"kind":"look","input":2378689085,"words":0,"result":2373636522,"answer":2373636522,"outcome":"other","waits":false,"label":"ls","gist":"ok","context":"session-1","n":1}
  my project/.git/ouroboros/tasks/work/task.json: |
    {
      "version": 2,
      "id": "work",
      "goal": "Make the answer good",
      "role": "developer",
      "status": "handoff",
      "createdAt": "2026-12-30T05:27:47.930Z",
      "updatedAt": "2026-12-30T05:27:48.220Z",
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
        "commit": "e2560cfb1da86481c38bedd502f485328b3d6841",
        "branch": "main",
        "at": 1798608467896,
        "earlier": [
          "e2560cfb1da86481c38bedd502f485328b3d6841"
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
            "spentMs": 259,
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
          "tree": "555edd3245009895ded89e7c467b5c0c4b963be5",
          "toolCalls": 1,
          "scratchpad": "2755445 115 1798608467953722429"
        },
        "outputs": [],
        "results": [
          {
            "kind": "test",
            "command": "grep good answer || { echo \"FAIL: the answer is bad\"; exit 1; }",
            "exitCode": 1,
            "durationMs": 6,
            "log": "/SCRATCH/my project/.git/ouroboros/tasks/work/logs/1798608468096-15785-test.log",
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
          "checks": {
            "tree": "555edd3245009895ded89e7c467b5c0c4b963be5",
            "value": {
              "unbound": [],
              "moving": []
            }
          },
          "coverage": {
            "tree": "555edd3245009895ded89e7c467b5c0c4b963be5",
            "value": null
          },
          "weakened-tests": {
            "tree": "555edd3245009895ded89e7c467b5c0c4b963be5",
            "value": []
          },
          "change": {
            "tree": "555edd3245009895ded89e7c467b5c0c4b963be5",
            "value": "not claimed"
          },
          "ignored": {
            "tree": "555edd3245009895ded89e7c467b5c0c4b963be5",
            "value": {
              "paths": [],
              "total": 0,
              "runs": [
                [
                  1798608468077,
                  1798608468093.3364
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
        "type": "agent-handoff",
        "said": "The check is understood. Next: write the answer."
      },
      "itemsLeft": null,
      "merged": false,
      "item": null,
      "context": {
        "iteration": 2,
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
            "output": "ITERATION_LIMIT_REACHED: The check is understood. Next: write the answer.",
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
          "at": "2026-12-30T05:27:47.958Z",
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
          "at": "2026-12-30T05:27:48.135Z",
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
          "at": "2026-12-30T05:27:48.135Z",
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
              "log": "/SCRATCH/my project/.git/ouroboros/tasks/work/logs/1798608468096-15785-test.log"
            }
          ],
          "findings": []
        },
        {
          "at": "2026-12-30T05:27:48.218Z",
          "type": "handoff",
          "cause": {
            "type": "agent-handoff",
            "said": "The check is understood. Next: write the answer."
          },
          "iteration": 2,
          "tree": "555edd3245009895ded89e7c467b5c0c4b963be5",
          "checks": [],
          "findings": []
        }
      ]
    }
  my project/.git/refs/heads/main: |
    e2560cfb1da86481c38bedd502f485328b3d6841
  my project/.git/refs/ouroboros-trees/work: |
    db6fcc8f8033491b06a0656dad4dd1666f3542ac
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
    commit e2560cfb1da86481c38bedd502f485328b3d6841: |
      tree db6fcc8f8033491b06a0656dad4dd1666f3542ac
      author Test <test@example.com> 1798608467 +0000
      committer Test <test@example.com> 1798608467 +0000

      Initial commit
  my project/.git/ouroboros/tasks/work/objects:
    tree 555edd3245009895ded89e7c467b5c0c4b963be5: |
      100644 blob 403c41d16f21524f07874f545a71d710ed7ec0dc	a.test.js
      100644 blob 709b210e3faa3afd86654fb95c5e21007d409906	agent.sh
      100644 blob 67be85f1274474029aad8a75b823592324305aa4	answer
