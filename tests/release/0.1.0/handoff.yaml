frozenAt: 1798201208827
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
        createdAt: 2026-12-25T12:20:06.981Z
        updatedAt: 2026-12-25T12:20:07.915Z
        next: /ouroboros-loops:resume work in a fresh session, or `ouroboros run --resume work`
        minutes: 0
        costUsd: 0
        limits:
          iterations: 10
          spawns: 3
          minutes: 120
          checkMinutes: 10
          cycles: 3
          parallelBranches: 2
        requireReview: true
        checks:
          - command: 'grep good answer || { echo "FAIL: the answer is bad"; exit 1; }'
            outcome: failed
            tree: 555edd3245009895ded89e7c467b5c0c4b963be5
            log: /SCRATCH/my project/.git/ouroboros/tasks/work/logs/1798201207531-11109-test.log
        review: null
        findings: []
        completedTree: null
    problems: []
    branch_plans: []
  log work:
    id: work
    status: handoff
    events:
      - at: 2026-12-25T12:20:06.995Z
        type: started
        text: 'Task work. Checks: grep good answer || { echo "FAIL: the answer is bad"; exit 1; }. Review required. Limits: 10 iterations, 120 min.'
        tree: 555edd3245009895ded89e7c467b5c0c4b963be5
      - at: 2026-12-25T12:20:07.626Z
        type: iteration
        text: 'Not done: grep good answer || { echo "FAIL: the answer is bad"; exit 1; } failed (FAIL: the answer is bad)'
        iteration: 1
        tree: 555edd3245009895ded89e7c467b5c0c4b963be5
        checks:
          - command: 'grep good answer || { echo "FAIL: the answer is bad"; exit 1; }'
            outcome: failed
            exitCode: 1
            durationMs: 26
            headline: "FAIL: the answer is bad"
            log: /SCRATCH/my project/.git/ouroboros/tasks/work/logs/1798201207531-11109-test.log
        findings: []
      - at: 2026-12-25T12:20:07.914Z
        type: handoff
        text: "Handoff: The check is understood. Next: write the answer. Next: /ouroboros-loops:resume work in a fresh session, or `ouroboros run --resume work`"
        iteration: 2
        tree: 555edd3245009895ded89e7c467b5c0c4b963be5
        checks: []
  state get: {}
files:
  my project/.git/HEAD: |
    ref: refs/heads/main
  my project/.git/ouroboros/events.jsonl: |
    {"timestamp":"2026-12-25T12:20:07.038Z","type":"started","text":"Task work. Checks: grep good answer || { echo \"FAIL: the answer is bad\"; exit 1; }. Review required. Limits: 10 iterations, 120 min.","tree":"555edd3245009895ded89e7c467b5c0c4b963be5","taskId":"work","status":"active"}
    {"timestamp":"2026-12-25T12:20:07.641Z","type":"iteration","text":"Not done: grep good answer || { echo \"FAIL: the answer is bad\"; exit 1; } failed (FAIL: the answer is bad)","iteration":1,"tree":"555edd3245009895ded89e7c467b5c0c4b963be5","checks":[{"command":"grep good answer || { echo \"FAIL: the answer is bad\"; exit 1; }","outcome":"failed","exitCode":1,"durationMs":26,"headline":"FAIL: the answer is bad","log":"/SCRATCH/my project/.git/ouroboros/tasks/work/logs/1798201207531-11109-test.log"}],"findings":[],"taskId":"work","status":"active"}
    {"timestamp":"2026-12-25T12:20:07.939Z","type":"handoff","text":"Handoff: The check is understood. Next: write the answer. Next: /ouroboros-loops:resume work in a fresh session, or `ouroboros run --resume work`","iteration":2,"tree":"555edd3245009895ded89e7c467b5c0c4b963be5","checks":[],"taskId":"work","status":"handoff"}
  my project/.git/ouroboros/sessions/session-1: work
  my project/.git/ouroboros/tasks/work/logs/1798201207531-11109-test.log: |
    $ grep good answer || { echo "FAIL: the answer is bad"; exit 1; }
    FAIL: the answer is bad
  my project/.git/ouroboros/tasks/work/steps/owner.jsonl: |
    {"kind":"look","input":2649121792,"words":0,"result":1714698159,"answer":1714698159,"outcome":"other","waits":false,"label":"ls","gist":"ok","context":"session-1","n":1}
  my project/.git/ouroboros/tasks/work/task.json: |
    {
      "version": 1,
      "id": "work",
      "goal": "Make the answer good",
      "role": "developer",
      "status": "handoff",
      "reason": "The check is understood. Next: write the answer.",
      "createdAt": "2026-12-25T12:20:06.981Z",
      "updatedAt": "2026-12-25T12:20:07.915Z",
      "session": "session-1",
      "host": "claude",
      "process": null,
      "supervisor": null,
      "root": "/SCRATCH/my project",
      "inMainCheckout": true,
      "start": {
        "tree": "555edd3245009895ded89e7c467b5c0c4b963be5",
        "commit": "b5bfa86dab5082ea5f2cd4d41e7bcd4cf94641ad",
        "branch": "main"
      },
      "settings": {
        "requireReview": true,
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
        "launcher": [
          "sh",
          "agent.sh"
        ],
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
        },
        "checks": {
          "test": "grep good answer || { echo \"FAIL: the answer is bad\"; exit 1; }"
        },
        "worktreeDir": "../worktrees"
      },
      "checks": [
        {
          "kind": "test",
          "command": "grep good answer || { echo \"FAIL: the answer is bad\"; exit 1; }"
        }
      ],
      "detectLater": false,
      "mayRunChecks": true,
      "allowTestChanges": false,
      "notes": [],
      "iteration": 2,
      "spawn": 1,
      "firstSpawn": 1,
      "costUsd": 0,
      "maxCostUsd": null,
      "loop": null,
      "clock": {
        "spentMs": 919,
        "since": null
      },
      "resumesOnPrompt": false,
      "briefDue": false,
      "windingDown": false,
      "questioned": false,
      "waitingSince": null,
      "results": [
        {
          "kind": "test",
          "command": "grep good answer || { echo \"FAIL: the answer is bad\"; exit 1; }",
          "outcome": "failed",
          "exitCode": 1,
          "durationMs": 26,
          "headline": "FAIL: the answer is bad",
          "excerpt": "FAIL: the answer is bad",
          "log": "/SCRATCH/my project/.git/ouroboros/tasks/work/logs/1798201207531-11109-test.log",
          "tree": "555edd3245009895ded89e7c467b5c0c4b963be5"
        }
      ],
      "outputs": [],
      "findings": [],
      "reviews": [],
      "rejections": 0,
      "unansweredReviews": 0,
      "subagents": {},
      "completedTree": null,
      "attempts": [
        {
          "output": "Done.\nIMPLEMENTATION_COMPLETE",
          "tree": "555edd3245009895ded89e7c467b5c0c4b963be5",
          "changed": false,
          "usedTools": true,
          "failure": "dfe04bd81dd1f58304019bc18c4893c9e3991dc0"
        },
        {
          "output": "ITERATION_LIMIT_REACHED: The check is understood. Next: write the answer.",
          "tree": "555edd3245009895ded89e7c467b5c0c4b963be5",
          "changed": false,
          "usedTools": false,
          "failure": null
        }
      ],
      "escalation": null,
      "alarms": {},
      "quietIterations": 1,
      "seen": {
        "tree": "555edd3245009895ded89e7c467b5c0c4b963be5",
        "toolCalls": 1,
        "scratchpad": "21623dd53872cb2d67541111f7bfebdbc83a5766"
      },
      "history": [
        {
          "at": "2026-12-25T12:20:06.995Z",
          "type": "started",
          "text": "Task work. Checks: grep good answer || { echo \"FAIL: the answer is bad\"; exit 1; }. Review required. Limits: 10 iterations, 120 min.",
          "tree": "555edd3245009895ded89e7c467b5c0c4b963be5"
        },
        {
          "at": "2026-12-25T12:20:07.626Z",
          "type": "iteration",
          "text": "Not done: grep good answer || { echo \"FAIL: the answer is bad\"; exit 1; } failed (FAIL: the answer is bad)",
          "iteration": 1,
          "tree": "555edd3245009895ded89e7c467b5c0c4b963be5",
          "checks": [
            {
              "command": "grep good answer || { echo \"FAIL: the answer is bad\"; exit 1; }",
              "outcome": "failed",
              "exitCode": 1,
              "durationMs": 26,
              "headline": "FAIL: the answer is bad",
              "log": "/SCRATCH/my project/.git/ouroboros/tasks/work/logs/1798201207531-11109-test.log"
            }
          ],
          "findings": []
        },
        {
          "at": "2026-12-25T12:20:07.914Z",
          "type": "handoff",
          "text": "Handoff: The check is understood. Next: write the answer. Next: /ouroboros-loops:resume work in a fresh session, or `ouroboros run --resume work`",
          "iteration": 2,
          "tree": "555edd3245009895ded89e7c467b5c0c4b963be5",
          "checks": []
        }
      ]
    }
  my project/.git/refs/heads/main: |
    b5bfa86dab5082ea5f2cd4d41e7bcd4cf94641ad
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
    commit b5bfa86dab5082ea5f2cd4d41e7bcd4cf94641ad: |
      tree db6fcc8f8033491b06a0656dad4dd1666f3542ac
      author Test <test@example.com> 1798201206 +0000
      committer Test <test@example.com> 1798201206 +0000

      Initial commit
    blob c89533219879bdd3cb4f0fd486b65d9d096ded72: '{"checks":{"test":"grep good answer || { echo \"FAIL: the answer is bad\"; exit 1; }"},"launcher":["sh","agent.sh"],"worktreeDir":"../worktrees"}'
    tree cb3d457daffab43d96ea4d847584f178a59354cc: |
      100644 blob c89533219879bdd3cb4f0fd486b65d9d096ded72	config.json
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
