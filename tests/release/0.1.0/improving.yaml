frozenAt: 1798201226535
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
        createdAt: 2026-12-25T12:20:25.305Z
        updatedAt: 2026-12-25T12:20:26.003Z
        next: null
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
            outcome: null
            tree: null
            log: null
        review: null
        findings: []
        completedTree: null
    problems: []
    branch_plans: []
  log work:
    id: work
    status: active
    events:
      - at: 2026-12-25T12:20:25.324Z
        type: started
        text: 'Task work. Checks: grep good answer || { echo "FAIL: the answer is bad"; exit 1; }. Review required. Limits: 10 iterations, 120 min.'
        tree: 555edd3245009895ded89e7c467b5c0c4b963be5
      - at: 2026-12-25T12:20:26.003Z
        type: step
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
    {"timestamp":"2026-12-25T12:20:25.344Z","type":"started","text":"Task work. Checks: grep good answer || { echo \"FAIL: the answer is bad\"; exit 1; }. Review required. Limits: 10 iterations, 120 min.","tree":"555edd3245009895ded89e7c467b5c0c4b963be5","taskId":"work","status":"active"}
    {"timestamp":"2026-12-25T12:20:26.017Z","type":"step","text":"Improvement loop: cycle 1, polish","taskId":"work","status":"active"}
  my project/.git/ouroboros/sessions/session-1: work
  my project/.git/ouroboros/tasks/work/task.json: |
    {
      "version": 1,
      "id": "work",
      "goal": "Improve this project: find its most valuable problems and fix them.",
      "role": "developer",
      "status": "active",
      "reason": null,
      "createdAt": "2026-12-25T12:20:25.305Z",
      "updatedAt": "2026-12-25T12:20:26.003Z",
      "session": "session-1",
      "host": "claude",
      "process": null,
      "supervisor": null,
      "root": "/SCRATCH/my project",
      "inMainCheckout": true,
      "start": {
        "tree": "555edd3245009895ded89e7c467b5c0c4b963be5",
        "commit": "c82ae0a9dd4b39942e037df28f550730b25db7a6",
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
      "iteration": 0,
      "spawn": 1,
      "firstSpawn": 1,
      "costUsd": 0,
      "maxCostUsd": null,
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
      "clock": {
        "spentMs": 679,
        "since": {
          "wall": WALL_CLOCK,
          "steady": STEADY_CLOCK
        }
      },
      "resumesOnPrompt": false,
      "briefDue": false,
      "windingDown": false,
      "questioned": false,
      "waitingSince": null,
      "results": [],
      "outputs": [],
      "findings": [],
      "reviews": [],
      "rejections": 0,
      "unansweredReviews": 0,
      "subagents": {},
      "completedTree": null,
      "attempts": [],
      "escalation": null,
      "alarms": {},
      "quietIterations": 0,
      "seen": {
        "tree": "555edd3245009895ded89e7c467b5c0c4b963be5",
        "toolCalls": 0,
        "scratchpad": "86e81142429dd3acf5078cfd1110b25e7dd4a796"
      },
      "history": [
        {
          "at": "2026-12-25T12:20:25.324Z",
          "type": "started",
          "text": "Task work. Checks: grep good answer || { echo \"FAIL: the answer is bad\"; exit 1; }. Review required. Limits: 10 iterations, 120 min.",
          "tree": "555edd3245009895ded89e7c467b5c0c4b963be5"
        },
        {
          "at": "2026-12-25T12:20:26.003Z",
          "type": "step",
          "text": "Improvement loop: cycle 1, polish"
        }
      ]
    }
  my project/.git/refs/heads/main: |
    c82ae0a9dd4b39942e037df28f550730b25db7a6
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
    commit c82ae0a9dd4b39942e037df28f550730b25db7a6: |
      tree db6fcc8f8033491b06a0656dad4dd1666f3542ac
      author Test <test@example.com> 1798201225 +0000
      committer Test <test@example.com> 1798201225 +0000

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
