frozenAt: 1798608488824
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
        status: complete
        reason: 'every item proven, grep good answer || { echo "FAIL: the answer is bad"; exit … passed, review approved (tree c22f0d, 5 files, 1 min)'
        iteration: 1
        spawn: 1
        session: null
        host: argv
        root: /SCRATCH/worktrees/shop
        createdAt: 2026-12-30T05:28:06.910Z
        updatedAt: 2026-12-30T05:28:08.312Z
        next: "`ouroboros branch merge shop`, or `ouroboros branch workflow shop --push --create` for a pull request"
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
            state: met
            text: every item proven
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
            tree: c22f0d5d2ddcfea289d7c26b3248e7904e65a73e
            log: /SCRATCH/my project/.git/ouroboros/tasks/shop/logs/1798608488131-17593-test.log
        review:
          verdict: approved
          tree: c22f0d5d2ddcfea289d7c26b3248e7904e65a73e
        denied: []
        criteria: []
        findings: []
        oldFailures: []
        flaky: []
        notVerified: []
        completedTree: c22f0d5d2ddcfea289d7c26b3248e7904e65a73e
    problems: []
    branch_plans:
      - slug: shop
        branch: ouroboros/shop
        status: ready
        plan: true
        task: shop
        finding: "Plan: Shop"
        base: main
        base_commit: 00db1f961e06f79a4e2b439c082f245ca47525fb
        session: null
        pid: 99999999
        pid_started: "248155"
        pid_namespace: PID_NAMESPACE
        pid_boot: f8597e5b-956a-4e03-9314-51761a7cb505
        pid_heartbeat: /SCRATCH/my project/.git/ouroboros/alive/f8597e5b-956a-4e03-9314-51761a7cb505-pid4026531836-17593-248155
        worktree: /SCRATCH/worktrees/shop
        verified_commit: 9e1994273bdb8c3918a0a32e1b3ed8fb7d8a3fc0
  log shop:
    id: shop
    status: complete
    events:
      - at: 2026-12-30T05:28:06.929Z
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
      - at: 2026-12-30T05:28:07.004Z
        type: baseline
        failing:
          - command: 'grep good answer || { echo "FAIL: the answer is bad"; exit 1; }'
            headline: "FAIL: the answer is bad"
            total: 0
            names: []
        text: 'grep good answer || { echo "FAIL: the answer is bad"; exit 1; } failed before any change (FAIL: the answer is bad). Its failures can''t all be told apart, so it has to pass in the end'
      - at: 2026-12-30T05:28:07.008Z
        type: item
        item: "1"
        title: Cart
        status: active
        cause: null
        text: "1 Cart: under way"
      - at: 2026-12-30T05:28:07.295Z
        type: item
        item: "1"
        title: Cart
        status: complete
        commit: bc5b1f5ee96d8c08a7b461552bfe6ddb4cb9baf8
        cause: null
        text: "1 Cart: proven as bc5b1f5"
      - at: 2026-12-30T05:28:07.301Z
        type: item
        item: "2"
        title: Refunds
        status: active
        cause: null
        text: "2 Refunds: under way"
      - at: 2026-12-30T05:28:07.634Z
        type: item
        item: "2"
        title: Refunds
        status: complete
        commit: 76f95bd53fa942a58b4ca97754f945b23bcfa026
        cause: null
        text: "2 Refunds: proven as 76f95bd"
      - at: 2026-12-30T05:28:07.638Z
        type: item
        item: "3"
        title: Emails
        status: active
        cause: null
        text: "3 Emails: under way"
      - at: 2026-12-30T05:28:08.071Z
        type: item
        item: "3"
        title: Emails
        status: complete
        commit: 9e1994273bdb8c3918a0a32e1b3ed8fb7d8a3fc0
        cause: null
        text: "3 Emails: proven as 9e19942"
      - at: 2026-12-30T05:28:08.264Z
        type: review
        verdict: approved
        report: ""
        overrules: false
        tree: c22f0d5d2ddcfea289d7c26b3248e7904e65a73e
        text: Review approved
      - at: 2026-12-30T05:28:08.306Z
        type: complete
        cause:
          type: proven
          requirements:
            - id: items
              state: met
              facts: 0
              kind: plan-items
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
          tree: c22f0d5d2ddcfea289d7c26b3248e7904e65a73e
          changedFiles: 5
          minutes: 0.022933333333333333
        iteration: 1
        tree: c22f0d5d2ddcfea289d7c26b3248e7904e65a73e
        checks:
          - command: 'grep good answer || { echo "FAIL: the answer is bad"; exit 1; }'
            outcome: passed
            exitCode: 0
            durationMs: 6
            headline: ""
            log: /SCRATCH/my project/.git/ouroboros/tasks/shop/logs/1798608488131-17593-test.log
        findings: []
        text: 'Complete: every item proven, grep good answer || { echo "FAIL: the answer is bad"; exit … passed, review approved (tree c22f0d, 5 files, 1 min)'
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
        base_commit: 00db1f961e06f79a4e2b439c082f245ca47525fb
        session: null
        pid: 99999999
        pid_started: "248155"
        pid_namespace: PID_NAMESPACE
        pid_boot: f8597e5b-956a-4e03-9314-51761a7cb505
        pid_heartbeat: /SCRATCH/my project/.git/ouroboros/alive/f8597e5b-956a-4e03-9314-51761a7cb505-pid4026531836-17593-248155
        worktree: /SCRATCH/worktrees/shop
        verified_commit: 9e1994273bdb8c3918a0a32e1b3ed8fb7d8a3fc0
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
    status: complete
    reason: 'every item proven, grep good answer || { echo "FAIL: the answer is bad"; exit … passed, review approved (tree c22f0d, 5 files, 1 min)'
    iteration: 1
    spawn: 1
    session: null
    host: argv
    root: /SCRATCH/worktrees/shop
    createdAt: 2026-12-30T05:28:06.910Z
    updatedAt: 2026-12-30T05:28:08.312Z
    next: "`ouroboros branch merge shop`, or `ouroboros branch workflow shop --push --create` for a pull request"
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
        state: met
        text: every item proven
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
        tree: c22f0d5d2ddcfea289d7c26b3248e7904e65a73e
        log: /SCRATCH/my project/.git/ouroboros/tasks/shop/logs/1798608488131-17593-test.log
    review:
      verdict: approved
      tree: c22f0d5d2ddcfea289d7c26b3248e7904e65a73e
    denied: []
    criteria: []
    findings: []
    oldFailures: []
    flaky: []
    notVerified: []
    completedTree: c22f0d5d2ddcfea289d7c26b3248e7904e65a73e
    title: Shop
    branch: ouroboros/shop
    optional: []
    items:
      - id: "1"
        title: Cart
        status: complete
        commit: bc5b1f5ee96d8c08a7b461552bfe6ddb4cb9baf8
        reason: null
        branch: null
        task: shop+1
      - id: "2"
        title: Refunds
        status: complete
        commit: 76f95bd53fa942a58b4ca97754f945b23bcfa026
        reason: null
        branch: null
        task: shop+2
      - id: "3"
        title: Emails
        status: complete
        commit: 9e1994273bdb8c3918a0a32e1b3ed8fb7d8a3fc0
        reason: null
        branch: null
        task: shop+3
files:
  my project/.git/HEAD: |
    ref: refs/heads/main
  my project/.git/ouroboros/events.jsonl: |
    {"timestamp":"2026-12-30T05:28:06.933Z","type":"started","terms":{"role":"developer","commands":["grep good answer || { echo \"FAIL: the answer is bad\"; exit 1; }"],"untested":false,"notVerified":[],"requireReview":true,"iterations":10,"minutes":720},"tree":"0f0a5442b823aac307cd5181870f6da91a1d2ee0","text":"Task shop. Checks: grep good answer || { echo \"FAIL: the answer is bad\"; exit 1; }. Review required. Limits: 10 iterations, 720 min.","taskId":"shop","status":"active"}
    {"timestamp":"2026-12-30T05:28:07.005Z","type":"baseline","failing":[{"command":"grep good answer || { echo \"FAIL: the answer is bad\"; exit 1; }","headline":"FAIL: the answer is bad","total":0,"names":[]}],"text":"grep good answer || { echo \"FAIL: the answer is bad\"; exit 1; } failed before any change (FAIL: the answer is bad). Its failures can't all be told apart, so it has to pass in the end","taskId":"shop","status":"active"}
    {"timestamp":"2026-12-30T05:28:07.009Z","type":"item","item":"1","title":"Cart","status":"active","cause":null,"text":"1 Cart: under way","taskId":"shop"}
    {"timestamp":"2026-12-30T05:28:07.033Z","type":"started","terms":{"role":"developer","commands":["grep good answer || { echo \"FAIL: the answer is bad\"; exit 1; }"],"untested":false,"notVerified":[],"requireReview":true,"iterations":10,"minutes":120},"tree":"555edd3245009895ded89e7c467b5c0c4b963be5","text":"Task shop+1. Checks: grep good answer || { echo \"FAIL: the answer is bad\"; exit 1; }. Review required. Limits: 10 iterations, 120 min.","taskId":"shop+1","status":"active"}
    {"timestamp":"2026-12-30T05:28:07.166Z","type":"review","verdict":"approved","report":"","overrules":false,"tree":"c38d470990d434d81823061add7527481baafe02","text":"Review approved","taskId":"shop+1","status":"active"}
    {"timestamp":"2026-12-30T05:28:07.201Z","type":"complete","cause":{"type":"proven","requirements":[{"id":"grep good answer || { echo \"FAIL: the answer is bad\"; exit 1; }","state":"met","facts":{"is":"run","command":"grep good answer || { echo \"FAIL: the answer is bad\"; exit 1; }","outcome":"passed","headline":""},"kind":"checks"},{"id":"review","state":"met","facts":{"is":"approved"},"kind":"review"}],"tree":"c38d470990d434d81823061add7527481baafe02","changedFiles":2,"minutes":0.0028},"iteration":1,"tree":"c38d470990d434d81823061add7527481baafe02","checks":[{"command":"grep good answer || { echo \"FAIL: the answer is bad\"; exit 1; }","outcome":"passed","exitCode":0,"durationMs":4,"headline":"","log":"/SCRATCH/my project/.git/ouroboros/tasks/shop/items/shop+1/logs/1798608487081-17593-test.log"}],"findings":[],"text":"Complete: grep good answer || { echo \"FAIL: the answer is bad\"; exit … passed, review approved (tree c38d47, 2 files, 1 min)","taskId":"shop+1","status":"complete"}
    {"timestamp":"2026-12-30T05:28:07.297Z","type":"item","item":"1","title":"Cart","status":"active","commit":"bc5b1f5ee96d8c08a7b461552bfe6ddb4cb9baf8","cause":null,"text":"1 Cart: proven as bc5b1f5","taskId":"shop"}
    {"timestamp":"2026-12-30T05:28:07.303Z","type":"item","item":"2","title":"Refunds","status":"active","cause":null,"text":"2 Refunds: under way","taskId":"shop"}
    {"timestamp":"2026-12-30T05:28:07.337Z","type":"started","terms":{"role":"developer","commands":["grep good answer || { echo \"FAIL: the answer is bad\"; exit 1; }"],"untested":false,"notVerified":[],"requireReview":true,"iterations":10,"minutes":120},"tree":"c38d470990d434d81823061add7527481baafe02","text":"Task shop+2. Checks: grep good answer || { echo \"FAIL: the answer is bad\"; exit 1; }. Review required. Limits: 10 iterations, 120 min.","taskId":"shop+2","status":"active"}
    {"timestamp":"2026-12-30T05:28:07.503Z","type":"review","verdict":"approved","report":"","overrules":false,"tree":"7c6657b48b4ac5e0f53f5064a055d1cd4a4f6c50","text":"Review approved","taskId":"shop+2","status":"active"}
    {"timestamp":"2026-12-30T05:28:07.544Z","type":"complete","cause":{"type":"proven","requirements":[{"id":"grep good answer || { echo \"FAIL: the answer is bad\"; exit 1; }","state":"met","facts":{"is":"run","command":"grep good answer || { echo \"FAIL: the answer is bad\"; exit 1; }","outcome":"passed","headline":""},"kind":"checks"},{"id":"review","state":"met","facts":{"is":"approved"},"kind":"review"}],"tree":"7c6657b48b4ac5e0f53f5064a055d1cd4a4f6c50","changedFiles":1,"minutes":0.0034666666666666665},"iteration":1,"tree":"7c6657b48b4ac5e0f53f5064a055d1cd4a4f6c50","checks":[{"command":"grep good answer || { echo \"FAIL: the answer is bad\"; exit 1; }","outcome":"passed","exitCode":0,"durationMs":5,"headline":"","log":"/SCRATCH/my project/.git/ouroboros/tasks/shop/items/shop+2/logs/1798608487397-17593-test.log"}],"findings":[],"text":"Complete: grep good answer || { echo \"FAIL: the answer is bad\"; exit … passed, review approved (tree 7c6657, 1 file, 1 min)","taskId":"shop+2","status":"complete"}
    {"timestamp":"2026-12-30T05:28:07.635Z","type":"item","item":"2","title":"Refunds","status":"active","commit":"76f95bd53fa942a58b4ca97754f945b23bcfa026","cause":null,"text":"2 Refunds: proven as 76f95bd","taskId":"shop"}
    {"timestamp":"2026-12-30T05:28:07.639Z","type":"item","item":"3","title":"Emails","status":"active","cause":null,"text":"3 Emails: under way","taskId":"shop"}
    {"timestamp":"2026-12-30T05:28:07.697Z","type":"started","terms":{"role":"developer","commands":["grep good answer || { echo \"FAIL: the answer is bad\"; exit 1; }"],"untested":false,"notVerified":[],"requireReview":true,"iterations":10,"minutes":120},"tree":"7c6657b48b4ac5e0f53f5064a055d1cd4a4f6c50","text":"Task shop+3. Checks: grep good answer || { echo \"FAIL: the answer is bad\"; exit 1; }. Review required. Limits: 10 iterations, 120 min.","taskId":"shop+3","status":"active"}
    {"timestamp":"2026-12-30T05:28:07.887Z","type":"review","verdict":"approved","report":"","overrules":false,"tree":"2417bfdd0080990d847ad217ff30d9c3d455f087","text":"Review approved","taskId":"shop+3","status":"active"}
    {"timestamp":"2026-12-30T05:28:07.944Z","type":"complete","cause":{"type":"proven","requirements":[{"id":"grep good answer || { echo \"FAIL: the answer is bad\"; exit 1; }","state":"met","facts":{"is":"run","command":"grep good answer || { echo \"FAIL: the answer is bad\"; exit 1; }","outcome":"passed","headline":""},"kind":"checks"},{"id":"review","state":"met","facts":{"is":"approved"},"kind":"review"}],"tree":"2417bfdd0080990d847ad217ff30d9c3d455f087","changedFiles":1,"minutes":0.0041},"iteration":1,"tree":"2417bfdd0080990d847ad217ff30d9c3d455f087","checks":[{"command":"grep good answer || { echo \"FAIL: the answer is bad\"; exit 1; }","outcome":"passed","exitCode":0,"durationMs":6,"headline":"","log":"/SCRATCH/my project/.git/ouroboros/tasks/shop/items/shop+3/logs/1798608487750-17593-test.log"}],"findings":[],"text":"Complete: grep good answer || { echo \"FAIL: the answer is bad\"; exit … passed, review approved (tree 2417bf, 1 file, 1 min)","taskId":"shop+3","status":"complete"}
    {"timestamp":"2026-12-30T05:28:08.073Z","type":"item","item":"3","title":"Emails","status":"active","commit":"9e1994273bdb8c3918a0a32e1b3ed8fb7d8a3fc0","cause":null,"text":"3 Emails: proven as 9e19942","taskId":"shop"}
    {"timestamp":"2026-12-30T05:28:08.266Z","type":"review","verdict":"approved","report":"","overrules":false,"tree":"c22f0d5d2ddcfea289d7c26b3248e7904e65a73e","text":"Review approved","taskId":"shop","status":"active"}
    {"timestamp":"2026-12-30T05:28:08.308Z","type":"complete","cause":{"type":"proven","requirements":[{"id":"items","state":"met","facts":0,"kind":"plan-items"},{"id":"grep good answer || { echo \"FAIL: the answer is bad\"; exit 1; }","state":"met","facts":{"is":"run","command":"grep good answer || { echo \"FAIL: the answer is bad\"; exit 1; }","outcome":"passed","headline":""},"kind":"checks"},{"id":"review","state":"met","facts":{"is":"approved"},"kind":"review"}],"tree":"c22f0d5d2ddcfea289d7c26b3248e7904e65a73e","changedFiles":5,"minutes":0.022933333333333333},"iteration":1,"tree":"c22f0d5d2ddcfea289d7c26b3248e7904e65a73e","checks":[{"command":"grep good answer || { echo \"FAIL: the answer is bad\"; exit 1; }","outcome":"passed","exitCode":0,"durationMs":6,"headline":"","log":"/SCRATCH/my project/.git/ouroboros/tasks/shop/logs/1798608488131-17593-test.log"}],"findings":[],"text":"Complete: every item proven, grep good answer || { echo \"FAIL: the answer is bad\"; exit … passed, review approved (tree c22f0d, 5 files, 1 min)","taskId":"shop","status":"complete"}
  my project/.git/ouroboros/jobs/branch-plans/shop.done: |
    9e1994273bdb8c3918a0a32e1b3ed8fb7d8a3fc0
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
          "base_commit": "00db1f961e06f79a4e2b439c082f245ca47525fb",
          "session": null,
          "pid": 99999999,
          "pid_started": "248155",
          "pid_namespace": "PID_NAMESPACE",
          "pid_boot": "f8597e5b-956a-4e03-9314-51761a7cb505",
          "pid_heartbeat": "/SCRATCH/my project/.git/ouroboros/alive/f8597e5b-956a-4e03-9314-51761a7cb505-pid4026531836-17593-248155",
          "worktree": "/SCRATCH/worktrees/shop",
          "verified_commit": "9e1994273bdb8c3918a0a32e1b3ed8fb7d8a3fc0"
        }
      ]
    }
  my project/.git/ouroboros/shipments/shop.json: |
    {
      "version": 1,
      "id": "shop",
      "branch": "ouroboros/shop",
      "base": "main"
    }
  my project/.git/ouroboros/tasks/shop/items/shop+1/logs/1798608487081-17593-test.log: |
    $ grep good answer || { echo "FAIL: the answer is bad"; exit 1; }
    good
  my project/.git/ouroboros/tasks/shop/items/shop+1/task.json: |
    {
      "version": 2,
      "id": "shop+1",
      "goal": "1: Cart",
      "role": "developer",
      "status": "complete",
      "createdAt": "2026-12-30T05:28:07.030Z",
      "updatedAt": "2026-12-30T05:28:07.207Z",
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
      "notes": [
        "Round down"
      ],
      "root": "/SCRATCH/worktrees/shop",
      "inMainCheckout": false,
      "start": {
        "tree": "555edd3245009895ded89e7c467b5c0c4b963be5",
        "commit": "00db1f961e06f79a4e2b439c082f245ca47525fb",
        "branch": "ouroboros/shop.slot-1",
        "at": 1798608487015,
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
            "spentMs": 168,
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
          "scratchpad": "2760810 104 1798608487030063915"
        },
        "outputs": [
          "plan.md"
        ],
        "results": [
          {
            "kind": "test",
            "command": "grep good answer || { echo \"FAIL: the answer is bad\"; exit 1; }",
            "exitCode": 0,
            "durationMs": 4,
            "log": "/SCRATCH/my project/.git/ouroboros/tasks/shop/items/shop+1/logs/1798608487081-17593-test.log",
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
                  1798608487063,
                  1798608487077.3362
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
          "agent-launched-1798608487110": {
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
        "minutes": 0.0028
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
          "at": "2026-12-30T05:28:07.031Z",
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
          "at": "2026-12-30T05:28:07.164Z",
          "type": "review",
          "verdict": "approved",
          "report": "",
          "overrules": false,
          "tree": "c38d470990d434d81823061add7527481baafe02"
        },
        {
          "at": "2026-12-30T05:28:07.199Z",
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
            "minutes": 0.0028
          },
          "iteration": 1,
          "tree": "c38d470990d434d81823061add7527481baafe02",
          "checks": [
            {
              "command": "grep good answer || { echo \"FAIL: the answer is bad\"; exit 1; }",
              "outcome": "passed",
              "exitCode": 0,
              "durationMs": 4,
              "headline": "",
              "log": "/SCRATCH/my project/.git/ouroboros/tasks/shop/items/shop+1/logs/1798608487081-17593-test.log"
            }
          ],
          "findings": []
        }
      ]
    }
  my project/.git/ouroboros/tasks/shop/items/shop+2/logs/1798608487397-17593-test.log: |
    $ grep good answer || { echo "FAIL: the answer is bad"; exit 1; }
    good
  my project/.git/ouroboros/tasks/shop/items/shop+2/task.json: |
    {
      "version": 2,
      "id": "shop+2",
      "goal": "2: Refunds",
      "role": "developer",
      "status": "complete",
      "createdAt": "2026-12-30T05:28:07.333Z",
      "updatedAt": "2026-12-30T05:28:07.548Z",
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
        "id": "2",
        "file": "plan.md",
        "review": true,
        "overview": "This task is one item of a plan (\"Shop\"), and covers no other. The gate ticks it and commits it, and discards any edit to the plan file. The whole plan is in /SCRATCH/worktrees/shop/.ouroboros/.ephemeral/plan-shop.md\n\nAmounts are whole cents.",
        "earlier": "- 1: Cart",
        "rejection": null
      },
      "notes": [
        "Round down"
      ],
      "root": "/SCRATCH/worktrees/shop",
      "inMainCheckout": false,
      "start": {
        "tree": "c38d470990d434d81823061add7527481baafe02",
        "commit": "bc5b1f5ee96d8c08a7b461552bfe6ddb4cb9baf8",
        "branch": "ouroboros/shop.slot-1",
        "at": 1798608487311,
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
            "spentMs": 208,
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
          "tree": "7c6657b48b4ac5e0f53f5064a055d1cd4a4f6c50",
          "toolCalls": 0,
          "scratchpad": "2760847 107 1798608487332101732"
        },
        "outputs": [
          "plan.md"
        ],
        "results": [
          {
            "kind": "test",
            "command": "grep good answer || { echo \"FAIL: the answer is bad\"; exit 1; }",
            "exitCode": 0,
            "durationMs": 5,
            "log": "/SCRATCH/my project/.git/ouroboros/tasks/shop/items/shop+2/logs/1798608487397-17593-test.log",
            "tree": "7c6657b48b4ac5e0f53f5064a055d1cd4a4f6c50",
            "outcome": "passed",
            "headline": "",
            "excerpt": ""
          }
        ],
        "baselines": {
          "grep good answer || { echo \"FAIL: the answer is bad\"; exit 1; }": {
            "taken": true,
            "failures": []
          }
        },
        "failedOn": [],
        "observations": {
          "plan-items": {
            "tree": "7c6657b48b4ac5e0f53f5064a055d1cd4a4f6c50",
            "value": null
          },
          "checkout": {
            "tree": "7c6657b48b4ac5e0f53f5064a055d1cd4a4f6c50",
            "value": null
          },
          "git-state": {
            "tree": "7c6657b48b4ac5e0f53f5064a055d1cd4a4f6c50",
            "value": null
          },
          "detection": {
            "tree": "7c6657b48b4ac5e0f53f5064a055d1cd4a4f6c50",
            "value": null
          },
          "role-work": {
            "tree": "7c6657b48b4ac5e0f53f5064a055d1cd4a4f6c50",
            "value": []
          },
          "checks": {
            "tree": "7c6657b48b4ac5e0f53f5064a055d1cd4a4f6c50",
            "value": {
              "unbound": [],
              "moving": []
            }
          },
          "coverage": {
            "tree": "7c6657b48b4ac5e0f53f5064a055d1cd4a4f6c50",
            "value": null
          },
          "weakened-tests": {
            "tree": "7c6657b48b4ac5e0f53f5064a055d1cd4a4f6c50",
            "value": []
          },
          "change": {
            "tree": "7c6657b48b4ac5e0f53f5064a055d1cd4a4f6c50",
            "value": "claimed"
          },
          "ignored": {
            "tree": "7c6657b48b4ac5e0f53f5064a055d1cd4a4f6c50",
            "value": {
              "paths": [],
              "total": 0,
              "runs": [
                [
                  1798608487378,
                  1798608487393.3362
                ]
              ]
            }
          }
        },
        "reviews": [
          {
            "verdict": "approved",
            "report": "",
            "tree": "7c6657b48b4ac5e0f53f5064a055d1cd4a4f6c50",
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
          "agent-launched-1798608487434": {
            "tree": "7c6657b48b4ac5e0f53f5064a055d1cd4a4f6c50",
            "timesSentBack": 0,
            "timesAskedAgain": 0,
            "gaveVerdict": true,
            "shown": "cc779c94bae1f3c338ba24ba6bfd23b30db15d86",
            "answers": {}
          }
        },
        "completedTree": "7c6657b48b4ac5e0f53f5064a055d1cd4a4f6c50"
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
        "tree": "7c6657b48b4ac5e0f53f5064a055d1cd4a4f6c50",
        "changedFiles": 1,
        "minutes": 0.0034666666666666665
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
            "tree": "7c6657b48b4ac5e0f53f5064a055d1cd4a4f6c50",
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
          "at": "2026-12-30T05:28:07.334Z",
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
        },
        {
          "at": "2026-12-30T05:28:07.502Z",
          "type": "review",
          "verdict": "approved",
          "report": "",
          "overrules": false,
          "tree": "7c6657b48b4ac5e0f53f5064a055d1cd4a4f6c50"
        },
        {
          "at": "2026-12-30T05:28:07.542Z",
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
            "tree": "7c6657b48b4ac5e0f53f5064a055d1cd4a4f6c50",
            "changedFiles": 1,
            "minutes": 0.0034666666666666665
          },
          "iteration": 1,
          "tree": "7c6657b48b4ac5e0f53f5064a055d1cd4a4f6c50",
          "checks": [
            {
              "command": "grep good answer || { echo \"FAIL: the answer is bad\"; exit 1; }",
              "outcome": "passed",
              "exitCode": 0,
              "durationMs": 5,
              "headline": "",
              "log": "/SCRATCH/my project/.git/ouroboros/tasks/shop/items/shop+2/logs/1798608487397-17593-test.log"
            }
          ],
          "findings": []
        }
      ]
    }
  my project/.git/ouroboros/tasks/shop/items/shop+3/logs/1798608487750-17593-test.log: |
    $ grep good answer || { echo "FAIL: the answer is bad"; exit 1; }
    good
  my project/.git/ouroboros/tasks/shop/items/shop+3/task.json: |
    {
      "version": 2,
      "id": "shop+3",
      "goal": "3: Emails",
      "role": "developer",
      "status": "complete",
      "createdAt": "2026-12-30T05:28:07.693Z",
      "updatedAt": "2026-12-30T05:28:07.952Z",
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
        "id": "3",
        "file": "plan.md",
        "review": true,
        "overview": "This task is one item of a plan (\"Shop\"), and covers no other. The gate ticks it and commits it, and discards any edit to the plan file. The whole plan is in /SCRATCH/worktrees/shop/.ouroboros/.ephemeral/plan-shop.md\n\nAmounts are whole cents.",
        "earlier": "- 1: Cart\n- 2: Refunds",
        "rejection": null
      },
      "notes": [
        "Round down"
      ],
      "root": "/SCRATCH/worktrees/shop",
      "inMainCheckout": false,
      "start": {
        "tree": "7c6657b48b4ac5e0f53f5064a055d1cd4a4f6c50",
        "commit": "76f95bd53fa942a58b4ca97754f945b23bcfa026",
        "branch": "ouroboros/shop.slot-1",
        "at": 1798608487657,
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
            "spentMs": 246,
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
          "tree": "2417bfdd0080990d847ad217ff30d9c3d455f087",
          "toolCalls": 0,
          "scratchpad": "2760878 106 1798608487692733151"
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
            "log": "/SCRATCH/my project/.git/ouroboros/tasks/shop/items/shop+3/logs/1798608487750-17593-test.log",
            "tree": "2417bfdd0080990d847ad217ff30d9c3d455f087",
            "outcome": "passed",
            "headline": "",
            "excerpt": ""
          }
        ],
        "baselines": {
          "grep good answer || { echo \"FAIL: the answer is bad\"; exit 1; }": {
            "taken": true,
            "failures": []
          }
        },
        "failedOn": [],
        "observations": {
          "plan-items": {
            "tree": "2417bfdd0080990d847ad217ff30d9c3d455f087",
            "value": null
          },
          "checkout": {
            "tree": "2417bfdd0080990d847ad217ff30d9c3d455f087",
            "value": null
          },
          "git-state": {
            "tree": "2417bfdd0080990d847ad217ff30d9c3d455f087",
            "value": null
          },
          "detection": {
            "tree": "2417bfdd0080990d847ad217ff30d9c3d455f087",
            "value": null
          },
          "role-work": {
            "tree": "2417bfdd0080990d847ad217ff30d9c3d455f087",
            "value": []
          },
          "checks": {
            "tree": "2417bfdd0080990d847ad217ff30d9c3d455f087",
            "value": {
              "unbound": [],
              "moving": []
            }
          },
          "coverage": {
            "tree": "2417bfdd0080990d847ad217ff30d9c3d455f087",
            "value": null
          },
          "weakened-tests": {
            "tree": "2417bfdd0080990d847ad217ff30d9c3d455f087",
            "value": []
          },
          "change": {
            "tree": "2417bfdd0080990d847ad217ff30d9c3d455f087",
            "value": "claimed"
          },
          "ignored": {
            "tree": "2417bfdd0080990d847ad217ff30d9c3d455f087",
            "value": {
              "paths": [],
              "total": 0,
              "runs": [
                [
                  1798608487729,
                  1798608487745.3362
                ]
              ]
            }
          }
        },
        "reviews": [
          {
            "verdict": "approved",
            "report": "",
            "tree": "2417bfdd0080990d847ad217ff30d9c3d455f087",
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
          "agent-launched-1798608487803": {
            "tree": "2417bfdd0080990d847ad217ff30d9c3d455f087",
            "timesSentBack": 0,
            "timesAskedAgain": 0,
            "gaveVerdict": true,
            "shown": "cc779c94bae1f3c338ba24ba6bfd23b30db15d86",
            "answers": {}
          }
        },
        "completedTree": "2417bfdd0080990d847ad217ff30d9c3d455f087"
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
        "tree": "2417bfdd0080990d847ad217ff30d9c3d455f087",
        "changedFiles": 1,
        "minutes": 0.0041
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
            "tree": "2417bfdd0080990d847ad217ff30d9c3d455f087",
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
          "at": "2026-12-30T05:28:07.695Z",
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
          "tree": "7c6657b48b4ac5e0f53f5064a055d1cd4a4f6c50"
        },
        {
          "at": "2026-12-30T05:28:07.886Z",
          "type": "review",
          "verdict": "approved",
          "report": "",
          "overrules": false,
          "tree": "2417bfdd0080990d847ad217ff30d9c3d455f087"
        },
        {
          "at": "2026-12-30T05:28:07.941Z",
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
            "tree": "2417bfdd0080990d847ad217ff30d9c3d455f087",
            "changedFiles": 1,
            "minutes": 0.0041
          },
          "iteration": 1,
          "tree": "2417bfdd0080990d847ad217ff30d9c3d455f087",
          "checks": [
            {
              "command": "grep good answer || { echo \"FAIL: the answer is bad\"; exit 1; }",
              "outcome": "passed",
              "exitCode": 0,
              "durationMs": 6,
              "headline": "",
              "log": "/SCRATCH/my project/.git/ouroboros/tasks/shop/items/shop+3/logs/1798608487750-17593-test.log"
            }
          ],
          "findings": []
        }
      ]
    }
  my project/.git/ouroboros/tasks/shop/logs/1798608486983-17593-test.log: |
    $ grep good answer || { echo "FAIL: the answer is bad"; exit 1; }
    FAIL: the answer is bad
  my project/.git/ouroboros/tasks/shop/logs/1798608488131-17593-test.log: |
    $ grep good answer || { echo "FAIL: the answer is bad"; exit 1; }
    good
  my project/.git/ouroboros/tasks/shop/plan-file: |
    # Shop

    Amounts are whole cents.

    - [x] Cart
    - [x] Refunds
    - [x] Emails
  my project/.git/ouroboros/tasks/shop/plan.json: |
    {
      "version": 1,
      "title": "Shop",
      "overview": "Amounts are whole cents.",
      "file": "plan.md",
      "tracked": "plan.md",
      "optional": [],
      "checks": [],
      "jobs": 1,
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
          "commit": "bc5b1f5ee96d8c08a7b461552bfe6ddb4cb9baf8",
          "leftOut": null,
          "learned": null,
          "startedAt": "2026-12-30T05:28:07.006Z",
          "endedAt": "2026-12-30T05:28:07.293Z",
          "counted": null
        },
        {
          "id": "2",
          "title": "Refunds",
          "text": "- [ ] Refunds",
          "criteria": [],
          "dependsOn": [],
          "status": "complete",
          "cause": null,
          "tasks": [
            "shop+2"
          ],
          "slot": null,
          "work": null,
          "commit": "76f95bd53fa942a58b4ca97754f945b23bcfa026",
          "leftOut": null,
          "learned": null,
          "startedAt": "2026-12-30T05:28:07.298Z",
          "endedAt": "2026-12-30T05:28:07.631Z",
          "counted": null
        },
        {
          "id": "3",
          "title": "Emails",
          "text": "- [ ] Emails",
          "criteria": [],
          "dependsOn": [],
          "status": "complete",
          "cause": null,
          "tasks": [
            "shop+3"
          ],
          "slot": null,
          "work": null,
          "commit": "9e1994273bdb8c3918a0a32e1b3ed8fb7d8a3fc0",
          "leftOut": null,
          "learned": null,
          "startedAt": "2026-12-30T05:28:07.636Z",
          "endedAt": "2026-12-30T05:28:08.068Z",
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
      "status": "complete",
      "createdAt": "2026-12-30T05:28:06.910Z",
      "updatedAt": "2026-12-30T05:28:08.312Z",
      "owner": {
        "session": null,
        "host": "argv",
        "process": null,
        "supervisor": null,
        "launcher": "sh"
      },
      "loop": null,
      "itemsLeft": 0,
      "notes": [
        "Round down"
      ],
      "root": "/SCRATCH/worktrees/shop",
      "inMainCheckout": false,
      "start": {
        "tree": "0f0a5442b823aac307cd5181870f6da91a1d2ee0",
        "commit": "00db1f961e06f79a4e2b439c082f245ca47525fb",
        "branch": "ouroboros/shop",
        "at": 1798608486891,
        "earlier": [
          "00db1f961e06f79a4e2b439c082f245ca47525fb"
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
            "spentMs": 1376,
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
          "tree": "c22f0d5d2ddcfea289d7c26b3248e7904e65a73e",
          "toolCalls": 0,
          "scratchpad": "2760786 177 1798608486927389963"
        },
        "outputs": [],
        "results": [
          {
            "kind": "test",
            "command": "grep good answer || { echo \"FAIL: the answer is bad\"; exit 1; }",
            "exitCode": 1,
            "durationMs": 4,
            "log": "/SCRATCH/my project/.git/ouroboros/tasks/shop/logs/1798608486983-17593-test.log",
            "tree": "0f0a5442b823aac307cd5181870f6da91a1d2ee0",
            "outcome": "failed",
            "headline": "FAIL: the answer is bad",
            "excerpt": "FAIL: the answer is bad",
            "signature": "f251a1be9a871243611b8b3eb102b9787c3ba960"
          },
          {
            "kind": "test",
            "command": "grep good answer || { echo \"FAIL: the answer is bad\"; exit 1; }",
            "exitCode": 0,
            "durationMs": 6,
            "log": "/SCRATCH/my project/.git/ouroboros/tasks/shop/logs/1798608488131-17593-test.log",
            "tree": "c22f0d5d2ddcfea289d7c26b3248e7904e65a73e",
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
            "tree": "0f0a5442b823aac307cd5181870f6da91a1d2ee0",
            "flaky": false
          }
        ],
        "observations": {
          "plan-items": {
            "tree": "c22f0d5d2ddcfea289d7c26b3248e7904e65a73e",
            "value": null
          },
          "checkout": {
            "tree": "c22f0d5d2ddcfea289d7c26b3248e7904e65a73e",
            "value": null
          },
          "git-state": {
            "tree": "c22f0d5d2ddcfea289d7c26b3248e7904e65a73e",
            "value": null
          },
          "detection": {
            "tree": "c22f0d5d2ddcfea289d7c26b3248e7904e65a73e",
            "value": null
          },
          "role-work": {
            "tree": "c22f0d5d2ddcfea289d7c26b3248e7904e65a73e",
            "value": []
          },
          "checks": {
            "tree": "c22f0d5d2ddcfea289d7c26b3248e7904e65a73e",
            "value": {
              "unbound": [],
              "moving": []
            }
          },
          "coverage": {
            "tree": "c22f0d5d2ddcfea289d7c26b3248e7904e65a73e",
            "value": null
          },
          "weakened-tests": {
            "tree": "c22f0d5d2ddcfea289d7c26b3248e7904e65a73e",
            "value": []
          },
          "change": {
            "tree": "c22f0d5d2ddcfea289d7c26b3248e7904e65a73e",
            "value": "claimed"
          },
          "ignored": {
            "tree": "c22f0d5d2ddcfea289d7c26b3248e7904e65a73e",
            "value": {
              "paths": [],
              "total": 0,
              "runs": [
                [
                  1798608486964,
                  1798608486978.8508
                ],
                [
                  1798608488109,
                  1798608488125.3362
                ]
              ]
            }
          }
        },
        "reviews": [
          {
            "verdict": "approved",
            "report": "",
            "tree": "c22f0d5d2ddcfea289d7c26b3248e7904e65a73e",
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
          "agent-launched-1798608488181": {
            "tree": "c22f0d5d2ddcfea289d7c26b3248e7904e65a73e",
            "timesSentBack": 0,
            "timesAskedAgain": 0,
            "gaveVerdict": true,
            "shown": "cc779c94bae1f3c338ba24ba6bfd23b30db15d86",
            "answers": {}
          }
        },
        "completedTree": "c22f0d5d2ddcfea289d7c26b3248e7904e65a73e"
      },
      "prompts": [],
      "cause": {
        "type": "proven",
        "requirements": [
          {
            "id": "items",
            "state": "met",
            "facts": 0,
            "kind": "plan-items"
          },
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
        "tree": "c22f0d5d2ddcfea289d7c26b3248e7904e65a73e",
        "changedFiles": 5,
        "minutes": 0.022933333333333333
      },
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
            "output": "IMPLEMENTATION_COMPLETE",
            "tree": "c22f0d5d2ddcfea289d7c26b3248e7904e65a73e",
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
          "at": "2026-12-30T05:28:06.929Z",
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
          "at": "2026-12-30T05:28:07.004Z",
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
          "at": "2026-12-30T05:28:07.008Z",
          "type": "item",
          "item": "1",
          "title": "Cart",
          "status": "active",
          "cause": null
        },
        {
          "at": "2026-12-30T05:28:07.295Z",
          "type": "item",
          "item": "1",
          "title": "Cart",
          "status": "complete",
          "commit": "bc5b1f5ee96d8c08a7b461552bfe6ddb4cb9baf8",
          "cause": null
        },
        {
          "at": "2026-12-30T05:28:07.301Z",
          "type": "item",
          "item": "2",
          "title": "Refunds",
          "status": "active",
          "cause": null
        },
        {
          "at": "2026-12-30T05:28:07.634Z",
          "type": "item",
          "item": "2",
          "title": "Refunds",
          "status": "complete",
          "commit": "76f95bd53fa942a58b4ca97754f945b23bcfa026",
          "cause": null
        },
        {
          "at": "2026-12-30T05:28:07.638Z",
          "type": "item",
          "item": "3",
          "title": "Emails",
          "status": "active",
          "cause": null
        },
        {
          "at": "2026-12-30T05:28:08.071Z",
          "type": "item",
          "item": "3",
          "title": "Emails",
          "status": "complete",
          "commit": "9e1994273bdb8c3918a0a32e1b3ed8fb7d8a3fc0",
          "cause": null
        },
        {
          "at": "2026-12-30T05:28:08.264Z",
          "type": "review",
          "verdict": "approved",
          "report": "",
          "overrules": false,
          "tree": "c22f0d5d2ddcfea289d7c26b3248e7904e65a73e"
        },
        {
          "at": "2026-12-30T05:28:08.306Z",
          "type": "complete",
          "cause": {
            "type": "proven",
            "requirements": [
              {
                "id": "items",
                "state": "met",
                "facts": 0,
                "kind": "plan-items"
              },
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
            "tree": "c22f0d5d2ddcfea289d7c26b3248e7904e65a73e",
            "changedFiles": 5,
            "minutes": 0.022933333333333333
          },
          "iteration": 1,
          "tree": "c22f0d5d2ddcfea289d7c26b3248e7904e65a73e",
          "checks": [
            {
              "command": "grep good answer || { echo \"FAIL: the answer is bad\"; exit 1; }",
              "outcome": "passed",
              "exitCode": 0,
              "durationMs": 6,
              "headline": "",
              "log": "/SCRATCH/my project/.git/ouroboros/tasks/shop/logs/1798608488131-17593-test.log"
            }
          ],
          "findings": []
        }
      ]
    }
  my project/.git/refs/heads/main: |
    00db1f961e06f79a4e2b439c082f245ca47525fb
  my project/.git/refs/heads/ouroboros/shop: |
    9e1994273bdb8c3918a0a32e1b3ed8fb7d8a3fc0
  my project/.git/refs/ouroboros-trees/shop: |
    ebf3228105c941fbec25fdd31096ab471674db4f
  my project/.git/worktrees/shop/HEAD: |
    ref: refs/heads/ouroboros/shop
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
  my project/.ouroboros/branch-plans/shop.done: |
    9e1994273bdb8c3918a0a32e1b3ed8fb7d8a3fc0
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
          "base_commit": "00db1f961e06f79a4e2b439c082f245ca47525fb",
          "session": null,
          "pid": 99999999,
          "pid_started": "248155",
          "pid_namespace": "PID_NAMESPACE",
          "pid_boot": "f8597e5b-956a-4e03-9314-51761a7cb505",
          "pid_heartbeat": "/SCRATCH/my project/.git/ouroboros/alive/f8597e5b-956a-4e03-9314-51761a7cb505-pid4026531836-17593-248155",
          "worktree": "/SCRATCH/worktrees/shop",
          "verified_commit": "9e1994273bdb8c3918a0a32e1b3ed8fb7d8a3fc0"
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
  worktrees/shop/.git: |
    gitdir: /SCRATCH/my project/.git/worktrees/shop
  worktrees/shop/.ouroboros/.ephemeral/brief-shop+1.md: |-
    # Brief for task shop+1

    ## Goal
    1: Cart

    ## The plan that this item belongs to
    This task is one item of a plan ("Shop"), and covers no other. The gate ticks it and commits it, and discards any edit to the plan file. The whole plan is in /SCRATCH/worktrees/shop/.ouroboros/.ephemeral/plan-shop.md

    Amounts are whole cents.

    ## The user's notes
    - Round down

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
  worktrees/shop/.ouroboros/.ephemeral/brief-shop+2.md: |-
    # Brief for task shop+2

    ## Goal
    2: Refunds

    ## The plan that this item belongs to
    This task is one item of a plan ("Shop"), and covers no other. The gate ticks it and commits it, and discards any edit to the plan file. The whole plan is in /SCRATCH/worktrees/shop/.ouroboros/.ephemeral/plan-shop.md

    Amounts are whole cents.

    ## What earlier items did and learned
    - 1: Cart

    ## The user's notes
    - Round down

    ## Latest evidence
    - grep good answer || { echo "FAIL: the answer is bad"; exit 1; } has not been run on this tree
    - this change has not been reviewed

    ## What you may run
    The checks, the project's own tools, file commands inside the checkout, read-only git, and git add, commit, mv, rm and apply. Set a variable with `export`. Never push, publish or deploy, or use git to discard work or move a branch. If a command is denied, an allowed tool may do the job. If the goal needs the denied act itself, end with `BLOCKED:` and the command.

    ## How to finish
    Task shop+2. Checks: grep good answer || { echo "FAIL: the answer is bad"; exit 1; }. Review required. Limits: 10 iterations, 120 min. The task is running: don't start it again.
    Keep the scratchpad up to date: /SCRATCH/worktrees/shop/.ouroboros/.ephemeral/scratchpad-shop+2.md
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
    - 2: Refunds

    ## The user's notes
    - Round down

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
    - [x] Refunds
    - [ ] Emails
  worktrees/shop/.ouroboros/.ephemeral/review-shop+1.md: |-
    ## Goal
    1: Cart

    ## The plan that this item belongs to. Other items are not to be judged here
    This task is one item of a plan ("Shop"), and covers no other. The gate ticks it and commits it, and discards any edit to the plan file. The whole plan is in /SCRATCH/worktrees/shop/.ouroboros/.ephemeral/plan-shop.md

    Amounts are whole cents.

    ## The user's notes
    - Round down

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
  worktrees/shop/.ouroboros/.ephemeral/review-shop+2.md: |-
    ## Goal
    2: Refunds

    ## The plan that this item belongs to. Other items are not to be judged here
    This task is one item of a plan ("Shop"), and covers no other. The gate ticks it and commits it, and discards any edit to the plan file. The whole plan is in /SCRATCH/worktrees/shop/.ouroboros/.ephemeral/plan-shop.md

    Amounts are whole cents.

    ## The user's notes
    - Round down

    ## Evidence on this tree
    - grep good answer || { echo "FAIL: the answer is bad"; exit … passed

    ## Changed files
    shop+2.txt

    ## Diff since the task began
    diff --git a/shop+2.txt b/shop+2.txt
    new file mode 100644
    index 0000000..19f86f4
    --- /dev/null
    +++ b/shop+2.txt
    @@ -0,0 +1 @@
    +done
  worktrees/shop/.ouroboros/.ephemeral/review-shop+3.md: |-
    ## Goal
    3: Emails

    ## The plan that this item belongs to. Other items are not to be judged here
    This task is one item of a plan ("Shop"), and covers no other. The gate ticks it and commits it, and discards any edit to the plan file. The whole plan is in /SCRATCH/worktrees/shop/.ouroboros/.ephemeral/plan-shop.md

    Amounts are whole cents.

    ## The user's notes
    - Round down

    ## Evidence on this tree
    - grep good answer || { echo "FAIL: the answer is bad"; exit … passed

    ## Changed files
    shop+3.txt

    ## Diff since the task began
    diff --git a/shop+3.txt b/shop+3.txt
    new file mode 100644
    index 0000000..19f86f4
    --- /dev/null
    +++ b/shop+3.txt
    @@ -0,0 +1 @@
    +done
  worktrees/shop/.ouroboros/.ephemeral/review-shop.md: |-
    ## Goal
    Shop

    Each of these items has been proven by itself and committed. What is left is that they work together, and that the checks pass on the whole.

    - 1: Cart
    - 2: Refunds
    - 3: Emails

    Amounts are whole cents.

    ## The user's notes
    - Round down

    ## Evidence on this tree
    - every item proven
    - grep good answer || { echo "FAIL: the answer is bad"; exit … passed

    ## Changed files
    answer, plan.md, shop+1.txt, shop+2.txt, shop+3.txt

    ## Diff since the task began
    diff --git a/answer b/answer
    index 67be85f..12799cc 100644
    --- a/answer
    +++ b/answer
    @@ -1 +1 @@
    -bad
    +good
    diff --git a/plan.md b/plan.md
    index 2f8a5a8..2ebb8e5 100644
    --- a/plan.md
    +++ b/plan.md
    @@ -2,6 +2,6 @@
     
     Amounts are whole cents.
     
    -- [ ] Cart
    -- [ ] Refunds
    -- [ ] Emails
    +- [x] Cart
    +- [x] Refunds
    +- [x] Emails
    diff --git a/shop+1.txt b/shop+1.txt
    new file mode 100644
    index 0000000..19f86f4
    --- /dev/null
    +++ b/shop+1.txt
    @@ -0,0 +1 @@
    +done
    diff --git a/shop+2.txt b/shop+2.txt
    new file mode 100644
    index 0000000..19f86f4
    --- /dev/null
    +++ b/shop+2.txt
    @@ -0,0 +1 @@
    +done
    diff --git a/shop+3.txt b/shop+3.txt
    new file mode 100644
    index 0000000..19f86f4
    --- /dev/null
    +++ b/shop+3.txt
    @@ -0,0 +1 @@
    +done
  worktrees/shop/.ouroboros/.ephemeral/scratchpad-shop+1.md: |
    # Task: shop+1 — 1: Cart

    ## Completed Steps

    ## Current Focus

    ## Failures & Learnings

    ## Next Step
  worktrees/shop/.ouroboros/.ephemeral/scratchpad-shop+2.md: |
    # Task: shop+2 — 2: Refunds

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
  worktrees/shop/plan.md: |
    # Shop

    Amounts are whole cents.

    - [x] Cart
    - [x] Refunds
    - [x] Emails
  worktrees/shop/shop+1.txt: |
    done
  worktrees/shop/shop+2.txt: |
    done
  worktrees/shop/shop+3.txt: |
    done
objects:
  my project/.git/objects:
    commit 00db1f961e06f79a4e2b439c082f245ca47525fb: |
      tree ebf3228105c941fbec25fdd31096ab471674db4f
      parent 0d4fed62bdc6df98b6c1aaea693992ae0afb4558
      author Test <test@example.com> 1798608486 +0000
      committer Test <test@example.com> 1798608486 +0000

      Change files
    commit 0d4fed62bdc6df98b6c1aaea693992ae0afb4558: |
      tree db6fcc8f8033491b06a0656dad4dd1666f3542ac
      author Test <test@example.com> 1798608486 +0000
      committer Test <test@example.com> 1798608486 +0000

      Initial commit
    tree 0e67025844353b140d5c5d6eb8ee37da28613c1c: |
      040000 tree cb3d457daffab43d96ea4d847584f178a59354cc	.ouroboros
      100644 blob 403c41d16f21524f07874f545a71d710ed7ec0dc	a.test.js
      100644 blob 709b210e3faa3afd86654fb95c5e21007d409906	agent.sh
      100644 blob 12799ccbe7ce445b11b7bd4833bcc2c2ce1b48b7	answer
      100644 blob 2ebb8e565d29217d8fec11063d4ac88e5cfe28c1	plan.md
      100644 blob 19f86f493ab110b8dc8279a024880e44203968d8	shop+1.txt
      100644 blob 19f86f493ab110b8dc8279a024880e44203968d8	shop+2.txt
      100644 blob 19f86f493ab110b8dc8279a024880e44203968d8	shop+3.txt
    blob 12799ccbe7ce445b11b7bd4833bcc2c2ce1b48b7: |
      good
    tree 13bc1bcfca6349e6d08379145194290a348ad929: |
      040000 tree cb3d457daffab43d96ea4d847584f178a59354cc	.ouroboros
      100644 blob 403c41d16f21524f07874f545a71d710ed7ec0dc	a.test.js
      100644 blob 709b210e3faa3afd86654fb95c5e21007d409906	agent.sh
      100644 blob 12799ccbe7ce445b11b7bd4833bcc2c2ce1b48b7	answer
      100644 blob c46645ae81240dfe91da664ca103e120ccc14160	plan.md
      100644 blob 19f86f493ab110b8dc8279a024880e44203968d8	shop+1.txt
      100644 blob 19f86f493ab110b8dc8279a024880e44203968d8	shop+2.txt
      100644 blob 19f86f493ab110b8dc8279a024880e44203968d8	shop+3.txt
    blob 19f86f493ab110b8dc8279a024880e44203968d8: |
      done
    blob 1d4d58b4314f8181d880e459a867f812fa3f6d12: |
      # Shop

      Amounts are whole cents.

      - [x] Cart
      - [ ] Refunds
      - [ ] Emails
    blob 2ebb8e565d29217d8fec11063d4ac88e5cfe28c1: |
      # Shop

      Amounts are whole cents.

      - [x] Cart
      - [x] Refunds
      - [x] Emails
    blob 2f8a5a888a9003f62a85563e7819b5f4ebc5939b: |
      # Shop

      Amounts are whole cents.

      - [ ] Cart
      - [ ] Refunds
      - [ ] Emails
    tree 31695bda74bcb4e0992666e3d0d2cf53c1df440c: |
      040000 tree cb3d457daffab43d96ea4d847584f178a59354cc	.ouroboros
      100644 blob 403c41d16f21524f07874f545a71d710ed7ec0dc	a.test.js
      100644 blob 709b210e3faa3afd86654fb95c5e21007d409906	agent.sh
      100644 blob 12799ccbe7ce445b11b7bd4833bcc2c2ce1b48b7	answer
      100644 blob 1d4d58b4314f8181d880e459a867f812fa3f6d12	plan.md
      100644 blob 19f86f493ab110b8dc8279a024880e44203968d8	shop+1.txt
      100644 blob 19f86f493ab110b8dc8279a024880e44203968d8	shop+2.txt
    commit 351a353dcc9c1971f0ae1f8053d8e75a209a017d: |
      tree 31695bda74bcb4e0992666e3d0d2cf53c1df440c
      parent bc5b1f5ee96d8c08a7b461552bfe6ddb4cb9baf8
      author Test <test@example.com> 1798608487 +0000
      committer Test <test@example.com> 1798608487 +0000

      2: Refunds (not on the plan's branch)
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
    blob 67be85f1274474029aad8a75b823592324305aa4: |
      bad
    tree 6f417fc61ed01ba89046a789118564a35b3ac889: |
      040000 tree cb3d457daffab43d96ea4d847584f178a59354cc	.ouroboros
      100644 blob 403c41d16f21524f07874f545a71d710ed7ec0dc	a.test.js
      100644 blob 709b210e3faa3afd86654fb95c5e21007d409906	agent.sh
      100644 blob 12799ccbe7ce445b11b7bd4833bcc2c2ce1b48b7	answer
      100644 blob c46645ae81240dfe91da664ca103e120ccc14160	plan.md
      100644 blob 19f86f493ab110b8dc8279a024880e44203968d8	shop+1.txt
      100644 blob 19f86f493ab110b8dc8279a024880e44203968d8	shop+2.txt
    blob 709b210e3faa3afd86654fb95c5e21007d409906: |
      cat > /dev/null
      [ "$OUROBOROS_ROLE" = reviewer ] && echo 'VERDICT: approved' && echo REVIEW_COMPLETE && exit
      [ -e "../$OUROBOROS_TASK.sh" ] && . "../$OUROBOROS_TASK.sh"
      echo good > answer; echo done > "$OUROBOROS_TASK.txt"; echo IMPLEMENTATION_COMPLETE
    commit 72578c782a97f2a1bd545596ec014785ff046972: |
      tree 13bc1bcfca6349e6d08379145194290a348ad929
      parent 76f95bd53fa942a58b4ca97754f945b23bcfa026
      author Test <test@example.com> 1798608487 +0000
      committer Test <test@example.com> 1798608487 +0000

      3: Emails (not on the plan's branch)
    commit 76f95bd53fa942a58b4ca97754f945b23bcfa026: |
      tree 6f417fc61ed01ba89046a789118564a35b3ac889
      parent bc5b1f5ee96d8c08a7b461552bfe6ddb4cb9baf8
      author Test <test@example.com> 1798608487 +0000
      committer Test <test@example.com> 1798608487 +0000

      2: Refunds

      Item 2 on ouroboros/shop.
    commit 9e1994273bdb8c3918a0a32e1b3ed8fb7d8a3fc0: |
      tree 0e67025844353b140d5c5d6eb8ee37da28613c1c
      parent 76f95bd53fa942a58b4ca97754f945b23bcfa026
      author Test <test@example.com> 1798608488 +0000
      committer Test <test@example.com> 1798608488 +0000

      3: Emails

      Item 3 on ouroboros/shop.
    tree a23f2c9cb89ffdded70297854e2bc0cba5e6ae6f: |
      040000 tree cb3d457daffab43d96ea4d847584f178a59354cc	.ouroboros
      100644 blob 403c41d16f21524f07874f545a71d710ed7ec0dc	a.test.js
      100644 blob 709b210e3faa3afd86654fb95c5e21007d409906	agent.sh
      100644 blob 12799ccbe7ce445b11b7bd4833bcc2c2ce1b48b7	answer
      100644 blob 2f8a5a888a9003f62a85563e7819b5f4ebc5939b	plan.md
      100644 blob 19f86f493ab110b8dc8279a024880e44203968d8	shop+1.txt
    commit b0f8293631e7d45c11e2954b978fcf9feed71bc5: |
      tree a23f2c9cb89ffdded70297854e2bc0cba5e6ae6f
      parent 00db1f961e06f79a4e2b439c082f245ca47525fb
      author Test <test@example.com> 1798608487 +0000
      committer Test <test@example.com> 1798608487 +0000

      1: Cart (not on the plan's branch)
    commit bc5b1f5ee96d8c08a7b461552bfe6ddb4cb9baf8: |
      tree 3f765d5791d9d434bdf35d66c2396ec6f1ef7fc7
      parent 00db1f961e06f79a4e2b439c082f245ca47525fb
      author Test <test@example.com> 1798608487 +0000
      committer Test <test@example.com> 1798608487 +0000

      1: Cart

      Item 1 on ouroboros/shop.
    blob c46645ae81240dfe91da664ca103e120ccc14160: |
      # Shop

      Amounts are whole cents.

      - [x] Cart
      - [x] Refunds
      - [ ] Emails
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
    tree 7c6657b48b4ac5e0f53f5064a055d1cd4a4f6c50: |
      100644 blob 403c41d16f21524f07874f545a71d710ed7ec0dc	a.test.js
      100644 blob 709b210e3faa3afd86654fb95c5e21007d409906	agent.sh
      100644 blob 12799ccbe7ce445b11b7bd4833bcc2c2ce1b48b7	answer
      100644 blob 19f86f493ab110b8dc8279a024880e44203968d8	shop+1.txt
      100644 blob 19f86f493ab110b8dc8279a024880e44203968d8	shop+2.txt
    tree c38d470990d434d81823061add7527481baafe02: |
      100644 blob 403c41d16f21524f07874f545a71d710ed7ec0dc	a.test.js
      100644 blob 709b210e3faa3afd86654fb95c5e21007d409906	agent.sh
      100644 blob 12799ccbe7ce445b11b7bd4833bcc2c2ce1b48b7	answer
      100644 blob 19f86f493ab110b8dc8279a024880e44203968d8	shop+1.txt
  my project/.git/ouroboros/tasks/shop/items/shop+3/objects:
    tree 2417bfdd0080990d847ad217ff30d9c3d455f087: |
      100644 blob 403c41d16f21524f07874f545a71d710ed7ec0dc	a.test.js
      100644 blob 709b210e3faa3afd86654fb95c5e21007d409906	agent.sh
      100644 blob 12799ccbe7ce445b11b7bd4833bcc2c2ce1b48b7	answer
      100644 blob 19f86f493ab110b8dc8279a024880e44203968d8	shop+1.txt
      100644 blob 19f86f493ab110b8dc8279a024880e44203968d8	shop+2.txt
      100644 blob 19f86f493ab110b8dc8279a024880e44203968d8	shop+3.txt
    tree 7c6657b48b4ac5e0f53f5064a055d1cd4a4f6c50: |
      100644 blob 403c41d16f21524f07874f545a71d710ed7ec0dc	a.test.js
      100644 blob 709b210e3faa3afd86654fb95c5e21007d409906	agent.sh
      100644 blob 12799ccbe7ce445b11b7bd4833bcc2c2ce1b48b7	answer
      100644 blob 19f86f493ab110b8dc8279a024880e44203968d8	shop+1.txt
      100644 blob 19f86f493ab110b8dc8279a024880e44203968d8	shop+2.txt
  my project/.git/ouroboros/tasks/shop/objects:
    tree 0f0a5442b823aac307cd5181870f6da91a1d2ee0: |
      100644 blob 403c41d16f21524f07874f545a71d710ed7ec0dc	a.test.js
      100644 blob 709b210e3faa3afd86654fb95c5e21007d409906	agent.sh
      100644 blob 67be85f1274474029aad8a75b823592324305aa4	answer
      100644 blob 2f8a5a888a9003f62a85563e7819b5f4ebc5939b	plan.md
    tree c22f0d5d2ddcfea289d7c26b3248e7904e65a73e: |
      100644 blob 403c41d16f21524f07874f545a71d710ed7ec0dc	a.test.js
      100644 blob 709b210e3faa3afd86654fb95c5e21007d409906	agent.sh
      100644 blob 12799ccbe7ce445b11b7bd4833bcc2c2ce1b48b7	answer
      100644 blob 2ebb8e565d29217d8fec11063d4ac88e5cfe28c1	plan.md
      100644 blob 19f86f493ab110b8dc8279a024880e44203968d8	shop+1.txt
      100644 blob 19f86f493ab110b8dc8279a024880e44203968d8	shop+2.txt
      100644 blob 19f86f493ab110b8dc8279a024880e44203968d8	shop+3.txt
