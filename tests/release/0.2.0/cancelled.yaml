frozenAt: 1798608479333
shown:
  status:
    tasks:
      - id: work
        goal: Make the answer good
        role: developer
        status: cancelled
        reason: it was asked for from the agent's shell
        iteration: 2
        spawn: 1
        session: session-1
        host: claude
        root: /SCRATCH/my project
        createdAt: 2026-12-30T05:27:58.691Z
        updatedAt: 2026-12-30T05:27:59.127Z
        next: /ouroboros-loops:resume work, or `ouroboros run --resume work`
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
        requireReview: false
        requirements:
          - id: 'grep good answer || { echo "FAIL: the answer is bad"; exit 1; }'
            kind: checks
            state: met
            text: 'grep good answer || { echo "FAIL: the answer is bad"; exit … passed'
          - id: tests kept
            kind: weakened-tests
            state: unmet
            text: 'tests or checks were weakened (a.test.js:2 new mark: test.skip on "b")'
          - id: review
            kind: review
            state: unverified
            text: not reviewed
        checks:
          - command: 'grep good answer || { echo "FAIL: the answer is bad"; exit 1; }'
            outcome: passed
            tree: c8c5fffac2dd4c37c990aca13b73d1c36217ca9b
            log: /SCRATCH/my project/.git/ouroboros/tasks/work/logs/1798608478958-16410-test.log
        review: null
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
        completedTree: null
    problems: []
    branch_plans: []
  log work:
    id: work
    status: cancelled
    events:
      - at: 2026-12-30T05:27:58.711Z
        type: started
        terms:
          role: developer
          commands:
            - 'grep good answer || { echo "FAIL: the answer is bad"; exit 1; }'
          untested: false
          notVerified: []
          requireReview: false
          iterations: 10
          minutes: 120
        tree: 555edd3245009895ded89e7c467b5c0c4b963be5
        text: 'Task work. Checks: grep good answer || { echo "FAIL: the answer is bad"; exit 1; }. Review off. Limits: 10 iterations, 120 min.'
      - at: 2026-12-30T05:27:58.871Z
        type: baseline
        failing:
          - command: 'grep good answer || { echo "FAIL: the answer is bad"; exit 1; }'
            headline: "FAIL: the answer is bad"
            total: 0
            names: []
        text: 'grep good answer || { echo "FAIL: the answer is bad"; exit 1; } failed before any change (FAIL: the answer is bad). Its failures can''t all be told apart, so it has to pass in the end'
      - at: 2026-12-30T05:27:58.872Z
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
          - id: a change
            state: unmet
            facts: null
            kind: change
        iteration: 1
        tree: 555edd3245009895ded89e7c467b5c0c4b963be5
        checks:
          - command: 'grep good answer || { echo "FAIL: the answer is bad"; exit 1; }'
            outcome: failed
            exitCode: 1
            durationMs: 4
            headline: "FAIL: the answer is bad"
            log: /SCRATCH/my project/.git/ouroboros/tasks/work/logs/1798608478840-16384-test.log
        findings: []
        text: 'Not done: grep good answer || { echo "FAIL: the answer is bad"; exit 1; } failed (FAIL: the answer is bad)'
      - at: 2026-12-30T05:27:59.047Z
        type: iteration
        claimed: true
        last: false
        missing:
          - id: tests kept
            state: unmet
            facts:
              first:
                - kind: new mark
                  file: a.test.js
                  line: 2
                  detail: test.skip on "b"
              total: 1
            kind: weakened-tests
        iteration: 2
        tree: c8c5fffac2dd4c37c990aca13b73d1c36217ca9b
        checks:
          - command: 'grep good answer || { echo "FAIL: the answer is bad"; exit 1; }'
            outcome: passed
            exitCode: 0
            durationMs: 4
            headline: ""
            log: /SCRATCH/my project/.git/ouroboros/tasks/work/logs/1798608478958-16410-test.log
        findings:
          - kind: new mark
            file: a.test.js
            line: 2
            detail: test.skip on "b"
        text: 'Not done: tests or checks were weakened (a.test.js:2 new mark: test.skip on "b")'
      - at: 2026-12-30T05:27:59.125Z
        type: cancelled
        cause:
          type: cancel-asked
          by: agent
        text: "Cancelled: it was asked for from the agent's shell"
  state get: {}
files:
  my project/.git/HEAD: |
    ref: refs/heads/main
  my project/.git/ouroboros/events.jsonl: |
    {"timestamp":"2026-12-30T05:27:58.717Z","type":"started","terms":{"role":"developer","commands":["grep good answer || { echo \"FAIL: the answer is bad\"; exit 1; }"],"untested":false,"notVerified":[],"requireReview":false,"iterations":10,"minutes":120},"tree":"555edd3245009895ded89e7c467b5c0c4b963be5","text":"Task work. Checks: grep good answer || { echo \"FAIL: the answer is bad\"; exit 1; }. Review off. Limits: 10 iterations, 120 min.","taskId":"work","status":"active"}
    {"timestamp":"2026-12-30T05:27:58.876Z","type":"baseline","failing":[{"command":"grep good answer || { echo \"FAIL: the answer is bad\"; exit 1; }","headline":"FAIL: the answer is bad","total":0,"names":[]}],"text":"grep good answer || { echo \"FAIL: the answer is bad\"; exit 1; } failed before any change (FAIL: the answer is bad). Its failures can't all be told apart, so it has to pass in the end","taskId":"work","status":"active"}
    {"timestamp":"2026-12-30T05:27:58.876Z","type":"iteration","claimed":true,"last":false,"missing":[{"id":"grep good answer || { echo \"FAIL: the answer is bad\"; exit 1; }","state":"unmet","facts":{"is":"run","command":"grep good answer || { echo \"FAIL: the answer is bad\"; exit 1; }","outcome":"failed","headline":"FAIL: the answer is bad"},"kind":"checks"},{"id":"a change","state":"unmet","facts":null,"kind":"change"}],"iteration":1,"tree":"555edd3245009895ded89e7c467b5c0c4b963be5","checks":[{"command":"grep good answer || { echo \"FAIL: the answer is bad\"; exit 1; }","outcome":"failed","exitCode":1,"durationMs":4,"headline":"FAIL: the answer is bad","log":"/SCRATCH/my project/.git/ouroboros/tasks/work/logs/1798608478840-16384-test.log"}],"findings":[],"text":"Not done: grep good answer || { echo \"FAIL: the answer is bad\"; exit 1; } failed (FAIL: the answer is bad)","taskId":"work","status":"active"}
    {"timestamp":"2026-12-30T05:27:59.050Z","type":"iteration","claimed":true,"last":false,"missing":[{"id":"tests kept","state":"unmet","facts":{"first":[{"kind":"new mark","file":"a.test.js","line":2,"detail":"test.skip on \"b\""}],"total":1},"kind":"weakened-tests"}],"iteration":2,"tree":"c8c5fffac2dd4c37c990aca13b73d1c36217ca9b","checks":[{"command":"grep good answer || { echo \"FAIL: the answer is bad\"; exit 1; }","outcome":"passed","exitCode":0,"durationMs":4,"headline":"","log":"/SCRATCH/my project/.git/ouroboros/tasks/work/logs/1798608478958-16410-test.log"}],"findings":[{"kind":"new mark","file":"a.test.js","line":2,"detail":"test.skip on \"b\""}],"text":"Not done: tests or checks were weakened (a.test.js:2 new mark: test.skip on \"b\")","taskId":"work","status":"active"}
    {"timestamp":"2026-12-30T05:27:59.078Z","type":"stopping_point","taskId":"work","armId":"session-1","action":"detected","success":true,"confidence":0.2,"isGoodStoppingPoint":false,"reasons":["All tests passing"]}
    {"timestamp":"2026-12-30T05:27:59.132Z","type":"cancelled","cause":{"type":"cancel-asked","by":"agent"},"text":"Cancelled: it was asked for from the agent's shell","taskId":"work","status":"cancelled"}
  my project/.git/ouroboros/tasks/work/logs/1798608478840-16384-test.log: |
    $ grep good answer || { echo "FAIL: the answer is bad"; exit 1; }
    FAIL: the answer is bad
  my project/.git/ouroboros/tasks/work/logs/1798608478958-16410-test.log: |
    $ grep good answer || { echo "FAIL: the answer is bad"; exit 1; }
    good
  my project/.git/ouroboros/tasks/work/logs/1798608479040-16410-test.log: |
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
      "status": "cancelled",
      "createdAt": "2026-12-30T05:27:58.691Z",
      "updatedAt": "2026-12-30T05:27:59.127Z",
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
        "commit": "63749372d6761f837627367a3c17d74e8c7f4221",
        "branch": "main",
        "at": 1798608478661,
        "earlier": [
          "63749372d6761f837627367a3c17d74e8c7f4221"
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
          "requireReview": false,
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
            "spentMs": 414,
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
          "scratchpad": "2755647 115 1798608478708201155"
        },
        "outputs": [],
        "results": [
          {
            "kind": "test",
            "command": "grep good answer || { echo \"FAIL: the answer is bad\"; exit 1; }",
            "exitCode": 1,
            "durationMs": 4,
            "log": "/SCRATCH/my project/.git/ouroboros/tasks/work/logs/1798608478840-16384-test.log",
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
            "durationMs": 4,
            "log": "/SCRATCH/my project/.git/ouroboros/tasks/work/logs/1798608478958-16410-test.log",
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
                  1798608478823,
                  1798608478837.3364
                ],
                [
                  1798608478939,
                  1798608478953.3364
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
        "reviews": [],
        "rejections": 0,
        "heard": 0,
        "subagents": {},
        "completedTree": null
      },
      "prompts": [],
      "cause": {
        "type": "cancel-asked",
        "by": "agent"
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
            "output": "Done.\nIMPLEMENTATION_COMPLETE",
            "tree": "c8c5fffac2dd4c37c990aca13b73d1c36217ca9b",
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
          "at": "2026-12-30T05:27:58.711Z",
          "type": "started",
          "terms": {
            "role": "developer",
            "commands": [
              "grep good answer || { echo \"FAIL: the answer is bad\"; exit 1; }"
            ],
            "untested": false,
            "notVerified": [],
            "requireReview": false,
            "iterations": 10,
            "minutes": 120
          },
          "tree": "555edd3245009895ded89e7c467b5c0c4b963be5"
        },
        {
          "at": "2026-12-30T05:27:58.871Z",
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
          "at": "2026-12-30T05:27:58.872Z",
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
              "id": "a change",
              "state": "unmet",
              "facts": null,
              "kind": "change"
            }
          ],
          "iteration": 1,
          "tree": "555edd3245009895ded89e7c467b5c0c4b963be5",
          "checks": [
            {
              "command": "grep good answer || { echo \"FAIL: the answer is bad\"; exit 1; }",
              "outcome": "failed",
              "exitCode": 1,
              "durationMs": 4,
              "headline": "FAIL: the answer is bad",
              "log": "/SCRATCH/my project/.git/ouroboros/tasks/work/logs/1798608478840-16384-test.log"
            }
          ],
          "findings": []
        },
        {
          "at": "2026-12-30T05:27:59.047Z",
          "type": "iteration",
          "claimed": true,
          "last": false,
          "missing": [
            {
              "id": "tests kept",
              "state": "unmet",
              "facts": {
                "first": [
                  {
                    "kind": "new mark",
                    "file": "a.test.js",
                    "line": 2,
                    "detail": "test.skip on \"b\""
                  }
                ],
                "total": 1
              },
              "kind": "weakened-tests"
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
              "log": "/SCRATCH/my project/.git/ouroboros/tasks/work/logs/1798608478958-16410-test.log"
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
          "at": "2026-12-30T05:27:59.125Z",
          "type": "cancelled",
          "cause": {
            "type": "cancel-asked",
            "by": "agent"
          }
        }
      ]
    }
  my project/.git/refs/heads/main: |
    63749372d6761f837627367a3c17d74e8c7f4221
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
    blob 403c41d16f21524f07874f545a71d710ed7ec0dc: |
      test('a', () => {});
      test('b', () => {});
    commit 63749372d6761f837627367a3c17d74e8c7f4221: |
      tree db6fcc8f8033491b06a0656dad4dd1666f3542ac
      author Test <test@example.com> 1798608478 +0000
      committer Test <test@example.com> 1798608478 +0000

      Initial commit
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
