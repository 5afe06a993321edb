info:
  description: 'The bank, the Verdict Book, the decks and the dice for four courtroom games.


    Seats count from 0, clockwise. Money is whole dollars, and times are epoch milliseconds on the server''s clock.

    A refused request changes nothing. A JSON body is at most 64 KB and 24 levels deep, unless its route says otherwise.

    On any route, an address over 4 KB is 414, and a header over 8 KB or more than 100 of them is 431.


    A problem''s `detail` and the server''s other sentences follow `Accept-Language`: `en` (the default), `es`, `fr` or `de`.

    `Content-Language` names the one that was used. A problem''s `code` never changes.

    '
  title: Court Clerk
  version: 0.1.0
paths:
  /api/v1/tables/{code}:
    get:
      responses:
        '200':
          description: OK
          content:
            application/json:
              schema:
                $ref: '#/components/schemas/View'
        '401':
          $ref: '#/components/responses/UNAUTHORIZED'
        '403':
          $ref: '#/components/responses/FORBIDDEN'
        '404':
          $ref: '#/components/responses/NOT_FOUND'
        '422':
          $ref: '#/components/responses/UNPROCESSABLE_ENTITY'
        '429':
          $ref: '#/components/responses/TOO_MANY_REQUESTS'
        '503':
          $ref: '#/components/responses/SERVICE_UNAVAILABLE'
      summary: The table as this token may see it.
      tags:
      - Tables
      operationId: read_view
      security:
      - token: []
      - cookie: []
    parameters:
    - in: path
      name: code
      required: true
      schema:
        type: string
        description: Case and spaces don't matter.
        examples:
        - K7MXA3
    delete:
      responses:
        '204':
          description: No Content
        '400':
          $ref: '#/components/responses/BAD_REQUEST'
        '401':
          $ref: '#/components/responses/UNAUTHORIZED'
        '403':
          $ref: '#/components/responses/FORBIDDEN'
        '404':
          $ref: '#/components/responses/NOT_FOUND'
        '409':
          $ref: '#/components/responses/CONFLICT'
        '413':
          $ref: '#/components/responses/REQUEST_ENTITY_TOO_LARGE'
        '422':
          $ref: '#/components/responses/UNPROCESSABLE_ENTITY'
        '429':
          $ref: '#/components/responses/TOO_MANY_REQUESTS'
        '503':
          $ref: '#/components/responses/SERVICE_UNAVAILABLE'
      summary: Delete the table for good. Clerk only.
      tags:
      - Tables
      operationId: delete_table
      security:
      - token: []
      - cookie: []
      parameters:
      - $ref: '#/components/parameters/IdempotencyKey'
  /api/v1/tables/{code}/stream:
    get:
      parameters:
      - in: query
        name: away
        description: The page is in the background, so push notices are still sent.
        schema:
          type: boolean
          default: false
        required: false
      responses:
        '200':
          description: '`StreamEvent`s.'
          content:
            text/event-stream:
              schema:
                type: string
              example: 'data: {"code":"KQ7M2X","version":7,…}


                : heartbeat


                data: {"code":"KQ7M2X","version":8,…}


                '
              x-itemSchema:
                $ref: '#/components/schemas/StreamEvent'
        '401':
          $ref: '#/components/responses/UNAUTHORIZED'
        '403':
          $ref: '#/components/responses/FORBIDDEN'
        '404':
          $ref: '#/components/responses/NOT_FOUND'
        '414':
          $ref: '#/components/responses/REQUEST_URI_TOO_LONG'
        '422':
          $ref: '#/components/responses/UNPROCESSABLE_ENTITY'
        '429':
          $ref: '#/components/responses/TOO_MANY_REQUESTS'
        '503':
          $ref: '#/components/responses/SERVICE_UNAVAILABLE'
      summary: Follow the table.
      description: 'Server-sent events, all of one kind: a `data:` line that holds the whole `View`, as this token may see
        it.

        The first comes at once, and another whenever `version` changes or a phone comes or goes, so two can share a

        version. After three silent seconds comes the comment `: heartbeat`.


        Events have no name and no id. After a break, open the stream again: its first view is all that you need.

        Versions can be skipped, so read the journal if you need every entry, and not only each view''s `latest`.

        The stream ends when the token or the table does.


        With a token: `curl -N -H "Authorization: Bearer $TOKEN" $TABLE/stream`. In a page from the same origin,

        `new EventSource(…)` sends the cookie. A token never goes in an address.'
      tags:
      - Tables
      operationId: stream_views
      security:
      - token: []
      - cookie: []
    parameters:
    - in: path
      name: code
      required: true
      schema:
        type: string
        description: Case and spaces don't matter.
        examples:
        - K7MXA3
  /api/v1/tables/{code}/journal:
    get:
      parameters:
      - in: query
        name: after
        description: Entries with a greater id, oldest first.
        schema:
          type: integer
          default: 0
          minimum: 0
          maximum: 1000000000
        required: false
      - in: query
        name: limit
        schema:
          type: integer
          default: 500
          minimum: 1
          maximum: 1000
        required: false
      responses:
        '200':
          description: OK
          content:
            application/json:
              schema:
                $ref: '#/components/schemas/JournalPage'
        '401':
          $ref: '#/components/responses/UNAUTHORIZED'
        '403':
          $ref: '#/components/responses/FORBIDDEN'
        '404':
          $ref: '#/components/responses/NOT_FOUND'
        '414':
          $ref: '#/components/responses/REQUEST_URI_TOO_LONG'
        '422':
          $ref: '#/components/responses/UNPROCESSABLE_ENTITY'
        '429':
          $ref: '#/components/responses/TOO_MANY_REQUESTS'
        '503':
          $ref: '#/components/responses/SERVICE_UNAVAILABLE'
      summary: What has happened, as far as this token may know. A page ends early at 1 MB, so go by `next`.
      tags:
      - Tables
      operationId: read_journal
      security:
      - token: []
      - cookie: []
    parameters:
    - in: path
      name: code
      required: true
      schema:
        type: string
        description: Case and spaces don't matter.
        examples:
        - K7MXA3
  /api/v1/tables/{code}/ledger.csv:
    get:
      responses:
        '200':
          description: OK
          content:
            text/csv:
              schema:
                type: string
        '401':
          $ref: '#/components/responses/UNAUTHORIZED'
        '403':
          $ref: '#/components/responses/FORBIDDEN'
        '404':
          $ref: '#/components/responses/NOT_FOUND'
        '422':
          $ref: '#/components/responses/UNPROCESSABLE_ENTITY'
        '429':
          $ref: '#/components/responses/TOO_MANY_REQUESTS'
        '503':
          $ref: '#/components/responses/SERVICE_UNAVAILABLE'
      summary: Every payment that stands, for a spreadsheet.
      tags:
      - Tables
      operationId: read_ledger
      security:
      - token: []
      - cookie: []
    parameters:
    - in: path
      name: code
      required: true
      schema:
        type: string
        description: Case and spaces don't matter.
        examples:
        - K7MXA3
  /api/v1/tables/{code}/export:
    get:
      responses:
        '200':
          description: OK
          content:
            application/json:
              schema:
                $ref: '#/components/schemas/Save'
        '401':
          $ref: '#/components/responses/UNAUTHORIZED'
        '403':
          $ref: '#/components/responses/FORBIDDEN'
        '404':
          $ref: '#/components/responses/NOT_FOUND'
        '422':
          $ref: '#/components/responses/UNPROCESSABLE_ENTITY'
        '429':
          $ref: '#/components/responses/TOO_MANY_REQUESTS'
        '503':
          $ref: '#/components/responses/SERVICE_UNAVAILABLE'
      summary: The whole table as a file, without tokens or the seed. Clerk only.
      description: If the file holds hidden cards or sealed verdicts, the journal tells the table.
      tags:
      - Tables
      operationId: export_table
      security:
      - token: []
      - cookie: []
    parameters:
    - in: path
      name: code
      required: true
      schema:
        type: string
        description: Case and spaces don't matter.
        examples:
        - K7MXA3
  /api/v1/tables/import:
    post:
      parameters:
      - in: query
        name: club
        description: The club that the table is to belong to, as when a table is opened.
        schema:
          type:
          - string
          - 'null'
          minLength: 1
          maxLength: 200
        required: false
      - $ref: '#/components/parameters/Passphrase'
      - $ref: '#/components/parameters/IdempotencyKey'
      responses:
        '201':
          description: Created
          content:
            application/json:
              schema:
                $ref: '#/components/schemas/Admission'
        '400':
          $ref: '#/components/responses/BAD_REQUEST'
        '401':
          $ref: '#/components/responses/UNAUTHORIZED'
        '403':
          $ref: '#/components/responses/FORBIDDEN'
        '404':
          $ref: '#/components/responses/NOT_FOUND'
        '409':
          $ref: '#/components/responses/CONFLICT'
        '413':
          $ref: '#/components/responses/REQUEST_ENTITY_TOO_LARGE'
        '414':
          $ref: '#/components/responses/REQUEST_URI_TOO_LONG'
        '422':
          $ref: '#/components/responses/UNPROCESSABLE_ENTITY'
        '429':
          $ref: '#/components/responses/TOO_MANY_REQUESTS'
        '503':
          $ref: '#/components/responses/SERVICE_UNAVAILABLE'
      summary: Open a new table from an exported file of up to 32 MB. The token is the Clerk's.
      tags:
      - Tables
      security:
      - {}
      - token: []
      - cookie: []
      requestBody:
        content:
          application/json:
            schema:
              $ref: '#/components/schemas/Save'
            example:
              kind: courtclerk-table
              format: 1
              game: jaccuse
              checksum: …
      operationId: import_table
  /api/v1/tables:
    post:
      responses:
        '201':
          description: Created
          content:
            application/json:
              schema:
                $ref: '#/components/schemas/Admission'
        '400':
          $ref: '#/components/responses/BAD_REQUEST'
        '401':
          $ref: '#/components/responses/UNAUTHORIZED'
        '403':
          $ref: '#/components/responses/FORBIDDEN'
        '404':
          $ref: '#/components/responses/NOT_FOUND'
        '409':
          $ref: '#/components/responses/CONFLICT'
        '413':
          $ref: '#/components/responses/REQUEST_ENTITY_TOO_LARGE'
        '422':
          $ref: '#/components/responses/UNPROCESSABLE_ENTITY'
        '429':
          $ref: '#/components/responses/TOO_MANY_REQUESTS'
        '503':
          $ref: '#/components/responses/SERVICE_UNAVAILABLE'
      requestBody:
        content:
          application/json:
            schema:
              $ref: '#/components/schemas/NewTableInput'
            example:
              game: blind-justice
              players:
              - Ana
              - Ben
      summary: Open a table. The token is the Clerk's.
      description: 'With `club`, its players become the club''s regulars and its result is recorded there.

        If the app sends `mine` from a phone that keeps no club, one is made.'
      tags:
      - Tables
      security:
      - {}
      - token: []
      - cookie: []
      operationId: create_table
      parameters:
      - $ref: '#/components/parameters/Passphrase'
      - $ref: '#/components/parameters/IdempotencyKey'
  /api/v1/tables/{code}/lobby:
    get:
      responses:
        '200':
          description: OK
          content:
            application/json:
              schema:
                $ref: '#/components/schemas/Lobby'
        '404':
          $ref: '#/components/responses/NOT_FOUND'
        '422':
          $ref: '#/components/responses/UNPROCESSABLE_ENTITY'
        '429':
          $ref: '#/components/responses/TOO_MANY_REQUESTS'
        '503':
          $ref: '#/components/responses/SERVICE_UNAVAILABLE'
      summary: See who is at a table, before joining it.
      tags:
      - Tables
      security: []
      operationId: read_lobby
    parameters:
    - in: path
      name: code
      required: true
      schema:
        type: string
        description: Case and spaces don't matter.
        examples:
        - K7MXA3
  /api/v1/tables/{code}/qr.svg:
    get:
      responses:
        '200':
          description: OK
          content:
            image/svg+xml:
              schema:
                type: string
        '404':
          $ref: '#/components/responses/NOT_FOUND'
        '422':
          $ref: '#/components/responses/UNPROCESSABLE_ENTITY'
        '429':
          $ref: '#/components/responses/TOO_MANY_REQUESTS'
        '503':
          $ref: '#/components/responses/SERVICE_UNAVAILABLE'
      summary: The link for joining, as a QR code.
      tags:
      - Tables
      security: []
      operationId: read_qr_code
    parameters:
    - in: path
      name: code
      required: true
      schema:
        type: string
        description: Case and spaces don't matter.
        examples:
        - K7MXA3
  /api/v1/tables/{code}/options:
    get:
      responses:
        '200':
          description: OK
          content:
            application/json:
              schema:
                $ref: '#/components/schemas/TableOptions'
        '401':
          $ref: '#/components/responses/UNAUTHORIZED'
        '403':
          $ref: '#/components/responses/FORBIDDEN'
        '404':
          $ref: '#/components/responses/NOT_FOUND'
        '409':
          $ref: '#/components/responses/CONFLICT'
        '422':
          $ref: '#/components/responses/UNPROCESSABLE_ENTITY'
        '429':
          $ref: '#/components/responses/TOO_MANY_REQUESTS'
        '503':
          $ref: '#/components/responses/SERVICE_UNAVAILABLE'
      summary: All of the options, with those that views leave out, for editing in the lobby. Clerk only.
      description: Once the game is over, they are those that playing again would start from.
      tags:
      - Tables
      operationId: read_options
      security:
      - token: []
      - cookie: []
    parameters:
    - in: path
      name: code
      required: true
      schema:
        type: string
        description: Case and spaces don't matter.
        examples:
        - K7MXA3
    put:
      responses:
        '200':
          description: OK
          content:
            application/json:
              schema:
                $ref: '#/components/schemas/View'
        '400':
          $ref: '#/components/responses/BAD_REQUEST'
        '401':
          $ref: '#/components/responses/UNAUTHORIZED'
        '403':
          $ref: '#/components/responses/FORBIDDEN'
        '404':
          $ref: '#/components/responses/NOT_FOUND'
        '409':
          $ref: '#/components/responses/CONFLICT'
        '413':
          $ref: '#/components/responses/REQUEST_ENTITY_TOO_LARGE'
        '422':
          $ref: '#/components/responses/UNPROCESSABLE_ENTITY'
        '429':
          $ref: '#/components/responses/TOO_MANY_REQUESTS'
        '503':
          $ref: '#/components/responses/SERVICE_UNAVAILABLE'
      requestBody:
        content:
          application/json:
            schema:
              $ref: '#/components/schemas/TableOptionsInput'
            example:
              options:
                cards: app
      summary: Replace the options, in the lobby. Clerk only.
      tags:
      - Tables
      operationId: set_options
      security:
      - token: []
      - cookie: []
      parameters:
      - $ref: '#/components/parameters/IdempotencyKey'
    patch:
      responses:
        '200':
          description: OK
          content:
            application/json:
              schema:
                $ref: '#/components/schemas/View'
        '400':
          $ref: '#/components/responses/BAD_REQUEST'
        '401':
          $ref: '#/components/responses/UNAUTHORIZED'
        '403':
          $ref: '#/components/responses/FORBIDDEN'
        '404':
          $ref: '#/components/responses/NOT_FOUND'
        '409':
          $ref: '#/components/responses/CONFLICT'
        '413':
          $ref: '#/components/responses/REQUEST_ENTITY_TOO_LARGE'
        '422':
          $ref: '#/components/responses/UNPROCESSABLE_ENTITY'
        '429':
          $ref: '#/components/responses/TOO_MANY_REQUESTS'
        '503':
          $ref: '#/components/responses/SERVICE_UNAVAILABLE'
      requestBody:
        content:
          application/json:
            schema:
              $ref: '#/components/schemas/ChangedOptionsInput'
            example:
              options:
                cards: app
      summary: Change some options and leave the rest, in the lobby. Clerk only.
      tags:
      - Tables
      operationId: change_options
      security:
      - token: []
      - cookie: []
      parameters:
      - $ref: '#/components/parameters/IdempotencyKey'
  /api/v1/tables/{code}/again:
    post:
      responses:
        '201':
          description: Created
          content:
            application/json:
              schema:
                $ref: '#/components/schemas/Admission'
        '400':
          $ref: '#/components/responses/BAD_REQUEST'
        '401':
          $ref: '#/components/responses/UNAUTHORIZED'
        '403':
          $ref: '#/components/responses/FORBIDDEN'
        '404':
          $ref: '#/components/responses/NOT_FOUND'
        '409':
          $ref: '#/components/responses/CONFLICT'
        '413':
          $ref: '#/components/responses/REQUEST_ENTITY_TOO_LARGE'
        '422':
          $ref: '#/components/responses/UNPROCESSABLE_ENTITY'
        '429':
          $ref: '#/components/responses/TOO_MANY_REQUESTS'
        '503':
          $ref: '#/components/responses/SERVICE_UNAVAILABLE'
      requestBody:
        content:
          application/json:
            schema:
              $ref: '#/components/schemas/AgainInput'
            example: {}
      summary: Open a new table with the same people, once the game is over. Clerk only.
      description: The old table stays, and its `next_table` names the new one. Every other phone then calls `follow`.
      tags:
      - Tables
      operationId: play_again
      security:
      - token: []
      - cookie: []
      parameters:
      - $ref: '#/components/parameters/IdempotencyKey'
    parameters:
    - in: path
      name: code
      required: true
      schema:
        type: string
        description: Case and spaces don't matter.
        examples:
        - K7MXA3
  /api/v1/tables/{code}/follow:
    post:
      responses:
        '201':
          description: Created
          content:
            application/json:
              schema:
                $ref: '#/components/schemas/Admission'
        '400':
          $ref: '#/components/responses/BAD_REQUEST'
        '401':
          $ref: '#/components/responses/UNAUTHORIZED'
        '403':
          $ref: '#/components/responses/FORBIDDEN'
        '404':
          $ref: '#/components/responses/NOT_FOUND'
        '409':
          $ref: '#/components/responses/CONFLICT'
        '413':
          $ref: '#/components/responses/REQUEST_ENTITY_TOO_LARGE'
        '422':
          $ref: '#/components/responses/UNPROCESSABLE_ENTITY'
        '429':
          $ref: '#/components/responses/TOO_MANY_REQUESTS'
        '503':
          $ref: '#/components/responses/SERVICE_UNAVAILABLE'
      summary: Get this token's place at the table that follows this one.
      tags:
      - Tables
      operationId: follow
      security:
      - token: []
      - cookie: []
      parameters:
      - $ref: '#/components/parameters/IdempotencyKey'
    parameters:
    - in: path
      name: code
      required: true
      schema:
        type: string
        description: Case and spaces don't matter.
        examples:
        - K7MXA3
  /api/v1/tables/{code}/members/{member}:
    patch:
      responses:
        '200':
          description: OK
          content:
            application/json:
              schema:
                $ref: '#/components/schemas/View'
        '400':
          $ref: '#/components/responses/BAD_REQUEST'
        '401':
          $ref: '#/components/responses/UNAUTHORIZED'
        '403':
          $ref: '#/components/responses/FORBIDDEN'
        '404':
          $ref: '#/components/responses/NOT_FOUND'
        '409':
          $ref: '#/components/responses/CONFLICT'
        '413':
          $ref: '#/components/responses/REQUEST_ENTITY_TOO_LARGE'
        '422':
          $ref: '#/components/responses/UNPROCESSABLE_ENTITY'
        '429':
          $ref: '#/components/responses/TOO_MANY_REQUESTS'
        '503':
          $ref: '#/components/responses/SERVICE_UNAVAILABLE'
      requestBody:
        content:
          application/json:
            schema:
              $ref: '#/components/schemas/MemberChangesInput'
            example:
              name: Ana B
              team: 1
      summary: 'With teams: rename yourself, or change firms in the lobby. The Clerk can do both for anyone, at any time.'
      description: Whoever is moved into or out of the attorney's firm sits the open case out.
      tags:
      - Seats
      operationId: change_member
      security:
      - token: []
      - cookie: []
      parameters:
      - $ref: '#/components/parameters/IdempotencyKey'
    parameters:
    - in: path
      name: code
      required: true
      schema:
        type: string
        description: Case and spaces don't matter.
        examples:
        - K7MXA3
    - in: path
      name: member
      required: true
      schema:
        type: integer
        maximum: 999999999
        minimum: 0
    delete:
      responses:
        '200':
          description: OK
          content:
            application/json:
              schema:
                $ref: '#/components/schemas/View'
        '400':
          $ref: '#/components/responses/BAD_REQUEST'
        '401':
          $ref: '#/components/responses/UNAUTHORIZED'
        '403':
          $ref: '#/components/responses/FORBIDDEN'
        '404':
          $ref: '#/components/responses/NOT_FOUND'
        '409':
          $ref: '#/components/responses/CONFLICT'
        '413':
          $ref: '#/components/responses/REQUEST_ENTITY_TOO_LARGE'
        '422':
          $ref: '#/components/responses/UNPROCESSABLE_ENTITY'
        '429':
          $ref: '#/components/responses/TOO_MANY_REQUESTS'
        '503':
          $ref: '#/components/responses/SERVICE_UNAVAILABLE'
      summary: 'With teams: leave your firm, or as the Clerk remove anyone. Their tender to an open jury goes with them.'
      tags:
      - Seats
      operationId: remove_member
      security:
      - token: []
      - cookie: []
      parameters:
      - $ref: '#/components/parameters/IdempotencyKey'
  /api/v1/tables/{code}/members/{member}/clerk:
    post:
      responses:
        '200':
          description: OK
          content:
            application/json:
              schema:
                $ref: '#/components/schemas/View'
        '400':
          $ref: '#/components/responses/BAD_REQUEST'
        '401':
          $ref: '#/components/responses/UNAUTHORIZED'
        '403':
          $ref: '#/components/responses/FORBIDDEN'
        '404':
          $ref: '#/components/responses/NOT_FOUND'
        '409':
          $ref: '#/components/responses/CONFLICT'
        '413':
          $ref: '#/components/responses/REQUEST_ENTITY_TOO_LARGE'
        '422':
          $ref: '#/components/responses/UNPROCESSABLE_ENTITY'
        '429':
          $ref: '#/components/responses/TOO_MANY_REQUESTS'
        '503':
          $ref: '#/components/responses/SERVICE_UNAVAILABLE'
      summary: 'With teams: hand the Clerk''s role to one person. Clerk only.'
      tags:
      - Seats
      operationId: hand_over_to_member
      security:
      - token: []
      - cookie: []
      parameters:
      - $ref: '#/components/parameters/IdempotencyKey'
    parameters:
    - in: path
      name: code
      required: true
      schema:
        type: string
        description: Case and spaces don't matter.
        examples:
        - K7MXA3
    - in: path
      name: member
      required: true
      schema:
        type: integer
        maximum: 999999999
        minimum: 0
  /api/v1/tables/{code}/spread:
    post:
      responses:
        '200':
          description: OK
          content:
            application/json:
              schema:
                $ref: '#/components/schemas/View'
        '400':
          $ref: '#/components/responses/BAD_REQUEST'
        '401':
          $ref: '#/components/responses/UNAUTHORIZED'
        '403':
          $ref: '#/components/responses/FORBIDDEN'
        '404':
          $ref: '#/components/responses/NOT_FOUND'
        '409':
          $ref: '#/components/responses/CONFLICT'
        '413':
          $ref: '#/components/responses/REQUEST_ENTITY_TOO_LARGE'
        '422':
          $ref: '#/components/responses/UNPROCESSABLE_ENTITY'
        '429':
          $ref: '#/components/responses/TOO_MANY_REQUESTS'
        '503':
          $ref: '#/components/responses/SERVICE_UNAVAILABLE'
      summary: 'With teams: even the firms out, in the lobby. Clerk only.'
      tags:
      - Seats
      operationId: spread_teams
      security:
      - token: []
      - cookie: []
      parameters:
      - $ref: '#/components/parameters/IdempotencyKey'
    parameters:
    - in: path
      name: code
      required: true
      schema:
        type: string
        description: Case and spaces don't matter.
        examples:
        - K7MXA3
  /api/v1/tables/{code}/computers:
    post:
      responses:
        '200':
          description: OK
          content:
            application/json:
              schema:
                $ref: '#/components/schemas/View'
        '400':
          $ref: '#/components/responses/BAD_REQUEST'
        '401':
          $ref: '#/components/responses/UNAUTHORIZED'
        '403':
          $ref: '#/components/responses/FORBIDDEN'
        '404':
          $ref: '#/components/responses/NOT_FOUND'
        '409':
          $ref: '#/components/responses/CONFLICT'
        '413':
          $ref: '#/components/responses/REQUEST_ENTITY_TOO_LARGE'
        '422':
          $ref: '#/components/responses/UNPROCESSABLE_ENTITY'
        '429':
          $ref: '#/components/responses/TOO_MANY_REQUESTS'
        '503':
          $ref: '#/components/responses/SERVICE_UNAVAILABLE'
      requestBody:
        content:
          application/json:
            schema:
              $ref: '#/components/schemas/NewComputerInput'
            example:
              level: easy
      summary: Add a seat that a computer plays, in the lobby. Clerk only.
      tags:
      - Seats
      operationId: add_computer
      security:
      - token: []
      - cookie: []
      parameters:
      - $ref: '#/components/parameters/IdempotencyKey'
    parameters:
    - in: path
      name: code
      required: true
      schema:
        type: string
        description: Case and spaces don't matter.
        examples:
        - K7MXA3
  /api/v1/tables/{code}/seats/{seat}/computer:
    post:
      responses:
        '200':
          description: OK
          content:
            application/json:
              schema:
                $ref: '#/components/schemas/View'
        '400':
          $ref: '#/components/responses/BAD_REQUEST'
        '401':
          $ref: '#/components/responses/UNAUTHORIZED'
        '403':
          $ref: '#/components/responses/FORBIDDEN'
        '404':
          $ref: '#/components/responses/NOT_FOUND'
        '409':
          $ref: '#/components/responses/CONFLICT'
        '413':
          $ref: '#/components/responses/REQUEST_ENTITY_TOO_LARGE'
        '422':
          $ref: '#/components/responses/UNPROCESSABLE_ENTITY'
        '429':
          $ref: '#/components/responses/TOO_MANY_REQUESTS'
        '503':
          $ref: '#/components/responses/SERVICE_UNAVAILABLE'
      requestBody:
        content:
          application/json:
            schema:
              $ref: '#/components/schemas/ComputerPlayerInput'
            example:
              level: sharp
              think_ms: 1500
      summary: Have a computer play a seat that has no phone, or change the one that does. Clerk only.
      description: 'It plays with app cards: J''Accuse!, Doolittle & Waite, and Blind Justice on the app''s board or as a
        short game.

        Anything else is refused with 409 `computer-cannot-play`.'
      tags:
      - Seats
      operationId: seat_computer
      security:
      - token: []
      - cookie: []
      parameters:
      - $ref: '#/components/parameters/IdempotencyKey'
    parameters:
    - in: path
      name: code
      required: true
      schema:
        type: string
        description: Case and spaces don't matter.
        examples:
        - K7MXA3
    - in: path
      name: seat
      required: true
      schema:
        type: integer
        maximum: 14
        minimum: 0
    delete:
      responses:
        '200':
          description: OK
          content:
            application/json:
              schema:
                $ref: '#/components/schemas/View'
        '400':
          $ref: '#/components/responses/BAD_REQUEST'
        '401':
          $ref: '#/components/responses/UNAUTHORIZED'
        '403':
          $ref: '#/components/responses/FORBIDDEN'
        '404':
          $ref: '#/components/responses/NOT_FOUND'
        '409':
          $ref: '#/components/responses/CONFLICT'
        '413':
          $ref: '#/components/responses/REQUEST_ENTITY_TOO_LARGE'
        '422':
          $ref: '#/components/responses/UNPROCESSABLE_ENTITY'
        '429':
          $ref: '#/components/responses/TOO_MANY_REQUESTS'
        '503':
          $ref: '#/components/responses/SERVICE_UNAVAILABLE'
      summary: Take a seat back from its computer. The Clerk plays it until a phone claims it. Clerk only.
      tags:
      - Seats
      operationId: unseat_computer
      security:
      - token: []
      - cookie: []
      parameters:
      - $ref: '#/components/parameters/IdempotencyKey'
  /api/v1/tables/{code}/computers/resume:
    post:
      responses:
        '200':
          description: OK
          content:
            application/json:
              schema:
                $ref: '#/components/schemas/View'
        '400':
          $ref: '#/components/responses/BAD_REQUEST'
        '401':
          $ref: '#/components/responses/UNAUTHORIZED'
        '403':
          $ref: '#/components/responses/FORBIDDEN'
        '404':
          $ref: '#/components/responses/NOT_FOUND'
        '409':
          $ref: '#/components/responses/CONFLICT'
        '413':
          $ref: '#/components/responses/REQUEST_ENTITY_TOO_LARGE'
        '422':
          $ref: '#/components/responses/UNPROCESSABLE_ENTITY'
        '429':
          $ref: '#/components/responses/TOO_MANY_REQUESTS'
        '503':
          $ref: '#/components/responses/SERVICE_UNAVAILABLE'
      summary: Let the computers play on while the view says `computers_wait`, and restart a paused countdown. Clerk only.
      description: Any person's move ends their wait too, and so does redoing every step.
      tags:
      - Seats
      operationId: resume_computers
      security:
      - token: []
      - cookie: []
      parameters:
      - $ref: '#/components/parameters/IdempotencyKey'
    parameters:
    - in: path
      name: code
      required: true
      schema:
        type: string
        description: Case and spaces don't matter.
        examples:
        - K7MXA3
  /api/v1/tables/{code}/seats:
    post:
      responses:
        '201':
          description: Created
          content:
            application/json:
              schema:
                $ref: '#/components/schemas/Admission'
        '400':
          $ref: '#/components/responses/BAD_REQUEST'
        '401':
          $ref: '#/components/responses/UNAUTHORIZED'
        '403':
          $ref: '#/components/responses/FORBIDDEN'
        '404':
          $ref: '#/components/responses/NOT_FOUND'
        '409':
          $ref: '#/components/responses/CONFLICT'
        '413':
          $ref: '#/components/responses/REQUEST_ENTITY_TOO_LARGE'
        '422':
          $ref: '#/components/responses/UNPROCESSABLE_ENTITY'
        '429':
          $ref: '#/components/responses/TOO_MANY_REQUESTS'
        '503':
          $ref: '#/components/responses/SERVICE_UNAVAILABLE'
      requestBody:
        content:
          application/json:
            schema:
              $ref: '#/components/schemas/ClaimInput'
            example:
              name: Ana
      summary: Take the unclaimed seat of that name, or add one in the lobby.
      description: 'Sent with a token, it gives that token the seat. With app cards, a claim after the start awaits the Clerk.

        With teams, the name is a person''s, who joins a firm at once, before or after the start.'
      tags:
      - Seats
      security:
      - {}
      - token: []
      - cookie: []
      operationId: claim_seat
      parameters:
      - $ref: '#/components/parameters/IdempotencyKey'
    parameters:
    - in: path
      name: code
      required: true
      schema:
        type: string
        description: Case and spaces don't matter.
        examples:
        - K7MXA3
  /api/v1/tables/{code}/players:
    post:
      responses:
        '200':
          description: OK
          content:
            application/json:
              schema:
                $ref: '#/components/schemas/View'
        '400':
          $ref: '#/components/responses/BAD_REQUEST'
        '401':
          $ref: '#/components/responses/UNAUTHORIZED'
        '403':
          $ref: '#/components/responses/FORBIDDEN'
        '404':
          $ref: '#/components/responses/NOT_FOUND'
        '409':
          $ref: '#/components/responses/CONFLICT'
        '413':
          $ref: '#/components/responses/REQUEST_ENTITY_TOO_LARGE'
        '422':
          $ref: '#/components/responses/UNPROCESSABLE_ENTITY'
        '429':
          $ref: '#/components/responses/TOO_MANY_REQUESTS'
        '503':
          $ref: '#/components/responses/SERVICE_UNAVAILABLE'
      requestBody:
        content:
          application/json:
            schema:
              $ref: '#/components/schemas/NamedInput'
            example:
              name: Cy
      summary: Add a seat without a phone, in the lobby. Clerk only.
      tags:
      - Seats
      operationId: add_player
      security:
      - token: []
      - cookie: []
      parameters:
      - $ref: '#/components/parameters/IdempotencyKey'
    parameters:
    - in: path
      name: code
      required: true
      schema:
        type: string
        description: Case and spaces don't matter.
        examples:
        - K7MXA3
  /api/v1/tables/{code}/seat-order:
    post:
      responses:
        '200':
          description: OK
          content:
            application/json:
              schema:
                $ref: '#/components/schemas/View'
        '400':
          $ref: '#/components/responses/BAD_REQUEST'
        '401':
          $ref: '#/components/responses/UNAUTHORIZED'
        '403':
          $ref: '#/components/responses/FORBIDDEN'
        '404':
          $ref: '#/components/responses/NOT_FOUND'
        '409':
          $ref: '#/components/responses/CONFLICT'
        '413':
          $ref: '#/components/responses/REQUEST_ENTITY_TOO_LARGE'
        '422':
          $ref: '#/components/responses/UNPROCESSABLE_ENTITY'
        '429':
          $ref: '#/components/responses/TOO_MANY_REQUESTS'
        '503':
          $ref: '#/components/responses/SERVICE_UNAVAILABLE'
      requestBody:
        content:
          application/json:
            schema:
              $ref: '#/components/schemas/SeatOrderInput'
            example:
              order:
              - 1
              - 0
      summary: Order the seats, in the lobby. Clerk only.
      tags:
      - Seats
      operationId: order_seats
      security:
      - token: []
      - cookie: []
      parameters:
      - $ref: '#/components/parameters/IdempotencyKey'
    parameters:
    - in: path
      name: code
      required: true
      schema:
        type: string
        description: Case and spaces don't matter.
        examples:
        - K7MXA3
  /api/v1/tables/{code}/seats/{seat}:
    patch:
      responses:
        '200':
          description: OK
          content:
            application/json:
              schema:
                $ref: '#/components/schemas/View'
        '400':
          $ref: '#/components/responses/BAD_REQUEST'
        '401':
          $ref: '#/components/responses/UNAUTHORIZED'
        '403':
          $ref: '#/components/responses/FORBIDDEN'
        '404':
          $ref: '#/components/responses/NOT_FOUND'
        '409':
          $ref: '#/components/responses/CONFLICT'
        '413':
          $ref: '#/components/responses/REQUEST_ENTITY_TOO_LARGE'
        '422':
          $ref: '#/components/responses/UNPROCESSABLE_ENTITY'
        '429':
          $ref: '#/components/responses/TOO_MANY_REQUESTS'
        '503':
          $ref: '#/components/responses/SERVICE_UNAVAILABLE'
      requestBody:
        content:
          application/json:
            schema:
              $ref: '#/components/schemas/NamedInput'
            example:
              name: Ana and Dee
      summary: Rename your own seat, or as the Clerk any.
      tags:
      - Seats
      operationId: rename_seat
      security:
      - token: []
      - cookie: []
      parameters:
      - $ref: '#/components/parameters/IdempotencyKey'
    parameters:
    - in: path
      name: code
      required: true
      schema:
        type: string
        description: Case and spaces don't matter.
        examples:
        - K7MXA3
    - in: path
      name: seat
      required: true
      schema:
        type: integer
        maximum: 14
        minimum: 0
    delete:
      responses:
        '200':
          description: OK
          content:
            application/json:
              schema:
                $ref: '#/components/schemas/View'
        '400':
          $ref: '#/components/responses/BAD_REQUEST'
        '401':
          $ref: '#/components/responses/UNAUTHORIZED'
        '403':
          $ref: '#/components/responses/FORBIDDEN'
        '404':
          $ref: '#/components/responses/NOT_FOUND'
        '409':
          $ref: '#/components/responses/CONFLICT'
        '413':
          $ref: '#/components/responses/REQUEST_ENTITY_TOO_LARGE'
        '422':
          $ref: '#/components/responses/UNPROCESSABLE_ENTITY'
        '429':
          $ref: '#/components/responses/TOO_MANY_REQUESTS'
        '503':
          $ref: '#/components/responses/SERVICE_UNAVAILABLE'
      summary: Remove a seat, in the lobby. Clerk only.
      tags:
      - Seats
      operationId: remove_seat
      security:
      - token: []
      - cookie: []
      parameters:
      - $ref: '#/components/parameters/IdempotencyKey'
  /api/v1/tables/{code}/seats/{seat}/approve:
    post:
      responses:
        '200':
          description: OK
          content:
            application/json:
              schema:
                $ref: '#/components/schemas/View'
        '400':
          $ref: '#/components/responses/BAD_REQUEST'
        '401':
          $ref: '#/components/responses/UNAUTHORIZED'
        '403':
          $ref: '#/components/responses/FORBIDDEN'
        '404':
          $ref: '#/components/responses/NOT_FOUND'
        '409':
          $ref: '#/components/responses/CONFLICT'
        '413':
          $ref: '#/components/responses/REQUEST_ENTITY_TOO_LARGE'
        '422':
          $ref: '#/components/responses/UNPROCESSABLE_ENTITY'
        '429':
          $ref: '#/components/responses/TOO_MANY_REQUESTS'
        '503':
          $ref: '#/components/responses/SERVICE_UNAVAILABLE'
      requestBody:
        content:
          application/json:
            schema:
              $ref: '#/components/schemas/ApprovalInput'
            example:
              approved: true
      summary: Approve or decline a claim made after the start. Clerk only.
      tags:
      - Seats
      operationId: approve_claim
      security:
      - token: []
      - cookie: []
      parameters:
      - $ref: '#/components/parameters/IdempotencyKey'
    parameters:
    - in: path
      name: code
      required: true
      schema:
        type: string
        description: Case and spaces don't matter.
        examples:
        - K7MXA3
    - in: path
      name: seat
      required: true
      schema:
        type: integer
        maximum: 14
        minimum: 0
  /api/v1/tables/{code}/seats/{seat}/free:
    post:
      responses:
        '200':
          description: OK
          content:
            application/json:
              schema:
                $ref: '#/components/schemas/View'
        '400':
          $ref: '#/components/responses/BAD_REQUEST'
        '401':
          $ref: '#/components/responses/UNAUTHORIZED'
        '403':
          $ref: '#/components/responses/FORBIDDEN'
        '404':
          $ref: '#/components/responses/NOT_FOUND'
        '409':
          $ref: '#/components/responses/CONFLICT'
        '413':
          $ref: '#/components/responses/REQUEST_ENTITY_TOO_LARGE'
        '422':
          $ref: '#/components/responses/UNPROCESSABLE_ENTITY'
        '429':
          $ref: '#/components/responses/TOO_MANY_REQUESTS'
        '503':
          $ref: '#/components/responses/SERVICE_UNAVAILABLE'
      summary: End the tokens that hold your own seat, or as the Clerk any, so that it can be claimed again.
      tags:
      - Seats
      operationId: free_seat
      security:
      - token: []
      - cookie: []
      parameters:
      - $ref: '#/components/parameters/IdempotencyKey'
    parameters:
    - in: path
      name: code
      required: true
      schema:
        type: string
        description: Case and spaces don't matter.
        examples:
        - K7MXA3
    - in: path
      name: seat
      required: true
      schema:
        type: integer
        maximum: 14
        minimum: 0
  /api/v1/tables/{code}/seats/{seat}/leave:
    post:
      responses:
        '200':
          description: OK
          content:
            application/json:
              schema:
                $ref: '#/components/schemas/View'
        '400':
          $ref: '#/components/responses/BAD_REQUEST'
        '401':
          $ref: '#/components/responses/UNAUTHORIZED'
        '403':
          $ref: '#/components/responses/FORBIDDEN'
        '404':
          $ref: '#/components/responses/NOT_FOUND'
        '409':
          $ref: '#/components/responses/CONFLICT'
        '413':
          $ref: '#/components/responses/REQUEST_ENTITY_TOO_LARGE'
        '422':
          $ref: '#/components/responses/UNPROCESSABLE_ENTITY'
        '429':
          $ref: '#/components/responses/TOO_MANY_REQUESTS'
        '503':
          $ref: '#/components/responses/SERVICE_UNAVAILABLE'
      summary: A player goes home. The game carries on without them if it can; otherwise the Clerk plays their seat.
      tags:
      - Seats
      operationId: leave_game
      security:
      - token: []
      - cookie: []
      parameters:
      - $ref: '#/components/parameters/IdempotencyKey'
    parameters:
    - in: path
      name: code
      required: true
      schema:
        type: string
        description: Case and spaces don't matter.
        examples:
        - K7MXA3
    - in: path
      name: seat
      required: true
      schema:
        type: integer
        maximum: 14
        minimum: 0
  /api/v1/tables/{code}/seats/{seat}/look:
    post:
      responses:
        '200':
          description: OK
          content:
            application/json:
              schema:
                $ref: '#/components/schemas/View'
        '400':
          $ref: '#/components/responses/BAD_REQUEST'
        '401':
          $ref: '#/components/responses/UNAUTHORIZED'
        '403':
          $ref: '#/components/responses/FORBIDDEN'
        '404':
          $ref: '#/components/responses/NOT_FOUND'
        '409':
          $ref: '#/components/responses/CONFLICT'
        '413':
          $ref: '#/components/responses/REQUEST_ENTITY_TOO_LARGE'
        '422':
          $ref: '#/components/responses/UNPROCESSABLE_ENTITY'
        '429':
          $ref: '#/components/responses/TOO_MANY_REQUESTS'
        '503':
          $ref: '#/components/responses/SERVICE_UNAVAILABLE'
      summary: The view of a seat that has no phone, for passing the Clerk's to it. The journal notes each look.
      description: 'It ignores an Idempotency-Key: a repeat is a second look.'
      tags:
      - Seats
      operationId: look_at_hand
      security:
      - token: []
      - cookie: []
      parameters:
      - $ref: '#/components/parameters/IdempotencyKey'
    parameters:
    - in: path
      name: code
      required: true
      schema:
        type: string
        description: Case and spaces don't matter.
        examples:
        - K7MXA3
    - in: path
      name: seat
      required: true
      schema:
        type: integer
        maximum: 14
        minimum: 0
  /api/v1/tables/{code}/lock:
    post:
      responses:
        '200':
          description: OK
          content:
            application/json:
              schema:
                $ref: '#/components/schemas/View'
        '400':
          $ref: '#/components/responses/BAD_REQUEST'
        '401':
          $ref: '#/components/responses/UNAUTHORIZED'
        '403':
          $ref: '#/components/responses/FORBIDDEN'
        '404':
          $ref: '#/components/responses/NOT_FOUND'
        '409':
          $ref: '#/components/responses/CONFLICT'
        '413':
          $ref: '#/components/responses/REQUEST_ENTITY_TOO_LARGE'
        '422':
          $ref: '#/components/responses/UNPROCESSABLE_ENTITY'
        '429':
          $ref: '#/components/responses/TOO_MANY_REQUESTS'
        '503':
          $ref: '#/components/responses/SERVICE_UNAVAILABLE'
      requestBody:
        content:
          application/json:
            schema:
              $ref: '#/components/schemas/LockInput'
            example:
              locked: true
      summary: Stop new phones from taking seats, or let them again. Clerk only.
      tags:
      - Seats
      operationId: lock_table
      security:
      - token: []
      - cookie: []
      parameters:
      - $ref: '#/components/parameters/IdempotencyKey'
    parameters:
    - in: path
      name: code
      required: true
      schema:
        type: string
        description: Case and spaces don't matter.
        examples:
        - K7MXA3
  /api/v1/tables/{code}/clerk:
    post:
      responses:
        '200':
          description: OK
          content:
            application/json:
              schema:
                $ref: '#/components/schemas/View'
        '400':
          $ref: '#/components/responses/BAD_REQUEST'
        '401':
          $ref: '#/components/responses/UNAUTHORIZED'
        '403':
          $ref: '#/components/responses/FORBIDDEN'
        '404':
          $ref: '#/components/responses/NOT_FOUND'
        '409':
          $ref: '#/components/responses/CONFLICT'
        '413':
          $ref: '#/components/responses/REQUEST_ENTITY_TOO_LARGE'
        '422':
          $ref: '#/components/responses/UNPROCESSABLE_ENTITY'
        '429':
          $ref: '#/components/responses/TOO_MANY_REQUESTS'
        '503':
          $ref: '#/components/responses/SERVICE_UNAVAILABLE'
      requestBody:
        content:
          application/json:
            schema:
              $ref: '#/components/schemas/HeirInput'
            example:
              seat: 1
      summary: Hand the Clerk's role to a seat's phones. Clerk only.
      tags:
      - Seats
      operationId: hand_over
      security:
      - token: []
      - cookie: []
      parameters:
      - $ref: '#/components/parameters/IdempotencyKey'
    parameters:
    - in: path
      name: code
      required: true
      schema:
        type: string
        description: Case and spaces don't matter.
        examples:
        - K7MXA3
  /api/v1/tables/{code}/take-over:
    post:
      responses:
        '200':
          description: OK
          content:
            application/json:
              schema:
                $ref: '#/components/schemas/View'
        '400':
          $ref: '#/components/responses/BAD_REQUEST'
        '401':
          $ref: '#/components/responses/UNAUTHORIZED'
        '403':
          $ref: '#/components/responses/FORBIDDEN'
        '404':
          $ref: '#/components/responses/NOT_FOUND'
        '409':
          $ref: '#/components/responses/CONFLICT'
        '413':
          $ref: '#/components/responses/REQUEST_ENTITY_TOO_LARGE'
        '422':
          $ref: '#/components/responses/UNPROCESSABLE_ENTITY'
        '429':
          $ref: '#/components/responses/TOO_MANY_REQUESTS'
        '503':
          $ref: '#/components/responses/SERVICE_UNAVAILABLE'
      summary: As a seated player, take over from a Clerk who has been offline for a minute.
      tags:
      - Seats
      operationId: take_over
      security:
      - token: []
      - cookie: []
      parameters:
      - $ref: '#/components/parameters/IdempotencyKey'
    parameters:
    - in: path
      name: code
      required: true
      schema:
        type: string
        description: Case and spaces don't matter.
        examples:
        - K7MXA3
  /api/v1/tables/{code}/rejoin-codes:
    post:
      responses:
        '201':
          description: Created
          content:
            application/json:
              schema:
                $ref: '#/components/schemas/RejoinCode'
        '400':
          $ref: '#/components/responses/BAD_REQUEST'
        '401':
          $ref: '#/components/responses/UNAUTHORIZED'
        '403':
          $ref: '#/components/responses/FORBIDDEN'
        '404':
          $ref: '#/components/responses/NOT_FOUND'
        '409':
          $ref: '#/components/responses/CONFLICT'
        '413':
          $ref: '#/components/responses/REQUEST_ENTITY_TOO_LARGE'
        '422':
          $ref: '#/components/responses/UNPROCESSABLE_ENTITY'
        '429':
          $ref: '#/components/responses/TOO_MANY_REQUESTS'
        '503':
          $ref: '#/components/responses/SERVICE_UNAVAILABLE'
      requestBody:
        content:
          application/json:
            schema:
              $ref: '#/components/schemas/RejoinPurposeInput'
            example:
              purpose: move
      summary: Get a code that moves your place to another phone, or adds a teammate or a display.
      description: 'It ignores an Idempotency-Key, because remembering the reply would store the code itself.

        Your 20 newest codes work side by side.'
      tags:
      - Seats
      operationId: issue_rejoin_code
      security:
      - token: []
      - cookie: []
      parameters:
      - $ref: '#/components/parameters/IdempotencyKey'
    parameters:
    - in: path
      name: code
      required: true
      schema:
        type: string
        description: Case and spaces don't matter.
        examples:
        - K7MXA3
  /api/v1/tables/{code}/rejoin:
    post:
      responses:
        '201':
          description: Created
          content:
            application/json:
              schema:
                $ref: '#/components/schemas/Admission'
        '400':
          $ref: '#/components/responses/BAD_REQUEST'
        '401':
          $ref: '#/components/responses/UNAUTHORIZED'
        '403':
          $ref: '#/components/responses/FORBIDDEN'
        '404':
          $ref: '#/components/responses/NOT_FOUND'
        '409':
          $ref: '#/components/responses/CONFLICT'
        '413':
          $ref: '#/components/responses/REQUEST_ENTITY_TOO_LARGE'
        '422':
          $ref: '#/components/responses/UNPROCESSABLE_ENTITY'
        '429':
          $ref: '#/components/responses/TOO_MANY_REQUESTS'
        '503':
          $ref: '#/components/responses/SERVICE_UNAVAILABLE'
      requestBody:
        content:
          application/json:
            schema:
              $ref: '#/components/schemas/RejoinRequestInput'
            example:
              rejoin_code: K7MXA3
      summary: Use a rejoin code, or the one in a link from `courtclerk recover`.
      tags:
      - Seats
      security:
      - {}
      - token: []
      - cookie: []
      operationId: rejoin
      parameters:
      - $ref: '#/components/parameters/IdempotencyKey'
    parameters:
    - in: path
      name: code
      required: true
      schema:
        type: string
        description: Case and spaces don't matter.
        examples:
        - K7MXA3
  /api/v1/tables/{code}/withdrawals:
    post:
      responses:
        '200':
          description: OK
          content:
            application/json:
              schema:
                $ref: '#/components/schemas/Withdrawal'
        '400':
          $ref: '#/components/responses/BAD_REQUEST'
        '401':
          $ref: '#/components/responses/UNAUTHORIZED'
        '403':
          $ref: '#/components/responses/FORBIDDEN'
        '404':
          $ref: '#/components/responses/NOT_FOUND'
        '409':
          $ref: '#/components/responses/CONFLICT'
        '413':
          $ref: '#/components/responses/REQUEST_ENTITY_TOO_LARGE'
        '422':
          $ref: '#/components/responses/UNPROCESSABLE_ENTITY'
        '429':
          $ref: '#/components/responses/TOO_MANY_REQUESTS'
        '503':
          $ref: '#/components/responses/SERVICE_UNAVAILABLE'
      requestBody:
        content:
          application/json:
            schema:
              $ref: '#/components/schemas/QueuedCommandInput'
            example:
              command: blind-justice/transfer
              key: 5c1f0e
      summary: Make sure that a command whose reply never came won't be carried out later, or learn that it has been.
      description: It uses up that command's key, so the command is refused if it arrives after all. It is safe to repeat.
      tags:
      - Seats
      operationId: withdraw_command
      security:
      - token: []
      - cookie: []
      parameters:
      - $ref: '#/components/parameters/IdempotencyKey'
    parameters:
    - in: path
      name: code
      required: true
      schema:
        type: string
        description: Case and spaces don't matter.
        examples:
        - K7MXA3
  /api/v1/tables/{code}/displays:
    post:
      responses:
        '201':
          description: Created
          content:
            application/json:
              schema:
                $ref: '#/components/schemas/DisplayToken'
        '400':
          $ref: '#/components/responses/BAD_REQUEST'
        '401':
          $ref: '#/components/responses/UNAUTHORIZED'
        '403':
          $ref: '#/components/responses/FORBIDDEN'
        '404':
          $ref: '#/components/responses/NOT_FOUND'
        '409':
          $ref: '#/components/responses/CONFLICT'
        '413':
          $ref: '#/components/responses/REQUEST_ENTITY_TOO_LARGE'
        '422':
          $ref: '#/components/responses/UNPROCESSABLE_ENTITY'
        '429':
          $ref: '#/components/responses/TOO_MANY_REQUESTS'
        '503':
          $ref: '#/components/responses/SERVICE_UNAVAILABLE'
      summary: Get a token for the public view, for a TV or a tablet.
      tags:
      - Seats
      operationId: add_display
      security:
      - token: []
      - cookie: []
      parameters:
      - $ref: '#/components/parameters/IdempotencyKey'
    parameters:
    - in: path
      name: code
      required: true
      schema:
        type: string
        description: Case and spaces don't matter.
        examples:
        - K7MXA3
  /api/v1/tables/{code}/push:
    put:
      responses:
        '204':
          description: No Content
        '400':
          $ref: '#/components/responses/BAD_REQUEST'
        '401':
          $ref: '#/components/responses/UNAUTHORIZED'
        '403':
          $ref: '#/components/responses/FORBIDDEN'
        '404':
          $ref: '#/components/responses/NOT_FOUND'
        '409':
          $ref: '#/components/responses/CONFLICT'
        '413':
          $ref: '#/components/responses/REQUEST_ENTITY_TOO_LARGE'
        '422':
          $ref: '#/components/responses/UNPROCESSABLE_ENTITY'
        '429':
          $ref: '#/components/responses/TOO_MANY_REQUESTS'
        '503':
          $ref: '#/components/responses/SERVICE_UNAVAILABLE'
      requestBody:
        content:
          application/json:
            schema:
              $ref: '#/components/schemas/SubscriptionInput'
            example:
              endpoint: https://fcm.googleapis.com/fcm/send/…
              keys:
                p256dh: BCVx…
                auth: BTBZ…
      summary: Have this seat's notices pushed while its phone isn't looking at the table.
      tags:
      - Seats
      operationId: subscribe_to_push
      security:
      - token: []
      - cookie: []
      parameters:
      - $ref: '#/components/parameters/IdempotencyKey'
    parameters:
    - in: path
      name: code
      required: true
      schema:
        type: string
        description: Case and spaces don't matter.
        examples:
        - K7MXA3
    delete:
      responses:
        '204':
          description: No Content
        '400':
          $ref: '#/components/responses/BAD_REQUEST'
        '401':
          $ref: '#/components/responses/UNAUTHORIZED'
        '403':
          $ref: '#/components/responses/FORBIDDEN'
        '404':
          $ref: '#/components/responses/NOT_FOUND'
        '409':
          $ref: '#/components/responses/CONFLICT'
        '413':
          $ref: '#/components/responses/REQUEST_ENTITY_TOO_LARGE'
        '422':
          $ref: '#/components/responses/UNPROCESSABLE_ENTITY'
        '429':
          $ref: '#/components/responses/TOO_MANY_REQUESTS'
        '503':
          $ref: '#/components/responses/SERVICE_UNAVAILABLE'
      summary: Stop push notices to this phone.
      tags:
      - Seats
      operationId: unsubscribe_from_push
      security:
      - token: []
      - cookie: []
      parameters:
      - $ref: '#/components/parameters/IdempotencyKey'
  /api/v1/tables/{code}/start:
    post:
      responses:
        '200':
          description: OK
          content:
            application/json:
              schema:
                $ref: '#/components/schemas/View'
        '400':
          $ref: '#/components/responses/BAD_REQUEST'
        '401':
          $ref: '#/components/responses/UNAUTHORIZED'
        '403':
          $ref: '#/components/responses/FORBIDDEN'
        '404':
          $ref: '#/components/responses/NOT_FOUND'
        '409':
          $ref: '#/components/responses/CONFLICT'
        '413':
          $ref: '#/components/responses/REQUEST_ENTITY_TOO_LARGE'
        '422':
          $ref: '#/components/responses/UNPROCESSABLE_ENTITY'
        '429':
          $ref: '#/components/responses/TOO_MANY_REQUESTS'
        '503':
          $ref: '#/components/responses/SERVICE_UNAVAILABLE'
      requestBody:
        content:
          application/json:
            schema:
              $ref: '#/components/schemas/StartInput'
            example:
              first: 0
      summary: Start the game. Clerk only.
      tags:
      - Play
      operationId: start_game
      security:
      - token: []
      - cookie: []
      parameters:
      - $ref: '#/components/parameters/IdempotencyKey'
    parameters:
    - in: path
      name: code
      required: true
      schema:
        type: string
        description: Case and spaces don't matter.
        examples:
        - K7MXA3
  /api/v1/tables/{code}/finish:
    post:
      responses:
        '200':
          description: OK
          content:
            application/json:
              schema:
                $ref: '#/components/schemas/View'
        '400':
          $ref: '#/components/responses/BAD_REQUEST'
        '401':
          $ref: '#/components/responses/UNAUTHORIZED'
        '403':
          $ref: '#/components/responses/FORBIDDEN'
        '404':
          $ref: '#/components/responses/NOT_FOUND'
        '409':
          $ref: '#/components/responses/CONFLICT'
        '413':
          $ref: '#/components/responses/REQUEST_ENTITY_TOO_LARGE'
        '422':
          $ref: '#/components/responses/UNPROCESSABLE_ENTITY'
        '429':
          $ref: '#/components/responses/TOO_MANY_REQUESTS'
        '503':
          $ref: '#/components/responses/SERVICE_UNAVAILABLE'
      summary: End the game now, on the standings. Clerk only.
      tags:
      - Play
      operationId: finish_game
      security:
      - token: []
      - cookie: []
      parameters:
      - $ref: '#/components/parameters/IdempotencyKey'
    parameters:
    - in: path
      name: code
      required: true
      schema:
        type: string
        description: Case and spaces don't matter.
        examples:
        - K7MXA3
  /api/v1/tables/{code}/undo:
    post:
      responses:
        '200':
          description: OK
          content:
            application/json:
              schema:
                $ref: '#/components/schemas/View'
        '400':
          $ref: '#/components/responses/BAD_REQUEST'
        '401':
          $ref: '#/components/responses/UNAUTHORIZED'
        '403':
          $ref: '#/components/responses/FORBIDDEN'
        '404':
          $ref: '#/components/responses/NOT_FOUND'
        '409':
          $ref: '#/components/responses/CONFLICT'
        '413':
          $ref: '#/components/responses/REQUEST_ENTITY_TOO_LARGE'
        '422':
          $ref: '#/components/responses/UNPROCESSABLE_ENTITY'
        '429':
          $ref: '#/components/responses/TOO_MANY_REQUESTS'
        '503':
          $ref: '#/components/responses/SERVICE_UNAVAILABLE'
      requestBody:
        content:
          application/json:
            schema:
              $ref: '#/components/schemas/AtVersionInput'
            example: {}
      summary: Take back the last step, up to 500 of them. Clerk only. A clock comes back paused.
      description: The `undo` entry in `latest` lists that step's public `entries`, and so does a `redo` entry.
      tags:
      - Play
      operationId: undo
      security:
      - token: []
      - cookie: []
      parameters:
      - $ref: '#/components/parameters/IdempotencyKey'
    parameters:
    - in: path
      name: code
      required: true
      schema:
        type: string
        description: Case and spaces don't matter.
        examples:
        - K7MXA3
  /api/v1/tables/{code}/redo:
    post:
      responses:
        '200':
          description: OK
          content:
            application/json:
              schema:
                $ref: '#/components/schemas/View'
        '400':
          $ref: '#/components/responses/BAD_REQUEST'
        '401':
          $ref: '#/components/responses/UNAUTHORIZED'
        '403':
          $ref: '#/components/responses/FORBIDDEN'
        '404':
          $ref: '#/components/responses/NOT_FOUND'
        '409':
          $ref: '#/components/responses/CONFLICT'
        '413':
          $ref: '#/components/responses/REQUEST_ENTITY_TOO_LARGE'
        '422':
          $ref: '#/components/responses/UNPROCESSABLE_ENTITY'
        '429':
          $ref: '#/components/responses/TOO_MANY_REQUESTS'
        '503':
          $ref: '#/components/responses/SERVICE_UNAVAILABLE'
      requestBody:
        content:
          application/json:
            schema:
              $ref: '#/components/schemas/AtVersionInput'
            example: {}
      summary: Bring back the step that was last undone. Clerk only.
      tags:
      - Play
      operationId: redo
      security:
      - token: []
      - cookie: []
      parameters:
      - $ref: '#/components/parameters/IdempotencyKey'
    parameters:
    - in: path
      name: code
      required: true
      schema:
        type: string
        description: Case and spaces don't matter.
        examples:
        - K7MXA3
  /api/v1/tables/{code}/reverse:
    post:
      responses:
        '200':
          description: OK
          content:
            application/json:
              schema:
                $ref: '#/components/schemas/View'
        '400':
          $ref: '#/components/responses/BAD_REQUEST'
        '401':
          $ref: '#/components/responses/UNAUTHORIZED'
        '403':
          $ref: '#/components/responses/FORBIDDEN'
        '404':
          $ref: '#/components/responses/NOT_FOUND'
        '409':
          $ref: '#/components/responses/CONFLICT'
        '413':
          $ref: '#/components/responses/REQUEST_ENTITY_TOO_LARGE'
        '422':
          $ref: '#/components/responses/UNPROCESSABLE_ENTITY'
        '429':
          $ref: '#/components/responses/TOO_MANY_REQUESTS'
        '503':
          $ref: '#/components/responses/SERVICE_UNAVAILABLE'
      requestBody:
        content:
          application/json:
            schema:
              $ref: '#/components/schemas/WrongPaymentInput'
            example:
              entry: 12
      summary: Reverse one payment, and leave all that has happened since. Clerk only.
      description: 'The money goes back as a new `transfer`, in a step that can be undone. A payment is reversed only once.
        The journal

        marks those that are `reversible`.'
      tags:
      - Play
      operationId: reverse_payment
      security:
      - token: []
      - cookie: []
      parameters:
      - $ref: '#/components/parameters/IdempotencyKey'
    parameters:
    - in: path
      name: code
      required: true
      schema:
        type: string
        description: Case and spaces don't matter.
        examples:
        - K7MXA3
  /api/v1/tables/{code}/blind-justice/open-case:
    post:
      responses:
        '200':
          description: OK
          content:
            application/json:
              schema:
                $ref: '#/components/schemas/BlindJusticeTable'
        '400':
          $ref: '#/components/responses/BAD_REQUEST'
        '401':
          $ref: '#/components/responses/UNAUTHORIZED'
        '403':
          $ref: '#/components/responses/FORBIDDEN'
        '404':
          $ref: '#/components/responses/NOT_FOUND'
        '409':
          $ref: '#/components/responses/CONFLICT'
        '413':
          $ref: '#/components/responses/REQUEST_ENTITY_TOO_LARGE'
        '422':
          $ref: '#/components/responses/UNPROCESSABLE_ENTITY'
        '429':
          $ref: '#/components/responses/TOO_MANY_REQUESTS'
        '503':
          $ref: '#/components/responses/SERVICE_UNAVAILABLE'
      requestBody:
        content:
          application/json:
            schema:
              $ref: '#/components/schemas/BlindJusticeOpenCaseCommandInput'
            example:
              case: '41'
      tags:
      - Blind Justice
      summary: The firm landed on a Jury space. With app cards, a case is dealt.
      operationId: blind_justice_open_case
      security:
      - token: []
      - cookie: []
      parameters:
      - $ref: '#/components/parameters/IdempotencyKey'
    parameters:
    - in: path
      name: code
      required: true
      schema:
        type: string
        description: Case and spaces don't matter.
        examples:
        - K7MXA3
  /api/v1/tables/{code}/blind-justice/start-jury:
    post:
      responses:
        '200':
          description: OK
          content:
            application/json:
              schema:
                $ref: '#/components/schemas/BlindJusticeTable'
        '400':
          $ref: '#/components/responses/BAD_REQUEST'
        '401':
          $ref: '#/components/responses/UNAUTHORIZED'
        '403':
          $ref: '#/components/responses/FORBIDDEN'
        '404':
          $ref: '#/components/responses/NOT_FOUND'
        '409':
          $ref: '#/components/responses/CONFLICT'
        '413':
          $ref: '#/components/responses/REQUEST_ENTITY_TOO_LARGE'
        '422':
          $ref: '#/components/responses/UNPROCESSABLE_ENTITY'
        '429':
          $ref: '#/components/responses/TOO_MANY_REQUESTS'
        '503':
          $ref: '#/components/responses/SERVICE_UNAVAILABLE'
      requestBody:
        content:
          application/json:
            schema:
              $ref: '#/components/schemas/BlindJusticeStartJuryCommandInput'
            example: {}
      tags:
      - Blind Justice
      summary: The attorney rests, and the jury's clock starts.
      operationId: blind_justice_start_jury
      security:
      - token: []
      - cookie: []
      parameters:
      - $ref: '#/components/parameters/IdempotencyKey'
    parameters:
    - in: path
      name: code
      required: true
      schema:
        type: string
        description: Case and spaces don't matter.
        examples:
        - K7MXA3
  /api/v1/tables/{code}/blind-justice/pass-case:
    post:
      responses:
        '200':
          description: OK
          content:
            application/json:
              schema:
                $ref: '#/components/schemas/BlindJusticeTable'
        '400':
          $ref: '#/components/responses/BAD_REQUEST'
        '401':
          $ref: '#/components/responses/UNAUTHORIZED'
        '403':
          $ref: '#/components/responses/FORBIDDEN'
        '404':
          $ref: '#/components/responses/NOT_FOUND'
        '409':
          $ref: '#/components/responses/CONFLICT'
        '413':
          $ref: '#/components/responses/REQUEST_ENTITY_TOO_LARGE'
        '422':
          $ref: '#/components/responses/UNPROCESSABLE_ENTITY'
        '429':
          $ref: '#/components/responses/TOO_MANY_REQUESTS'
        '503':
          $ref: '#/components/responses/SERVICE_UNAVAILABLE'
      requestBody:
        content:
          application/json:
            schema:
              $ref: '#/components/schemas/BlindJusticePassCaseCommandInput'
            example: {}
      tags:
      - Blind Justice
      summary: 'With teams: the next member of the firm pleads instead, say for one who is out of the room.'
      operationId: blind_justice_pass_case
      security:
      - token: []
      - cookie: []
      parameters:
      - $ref: '#/components/parameters/IdempotencyKey'
    parameters:
    - in: path
      name: code
      required: true
      schema:
        type: string
        description: Case and spaces don't matter.
        examples:
        - K7MXA3
  /api/v1/tables/{code}/blind-justice/tender:
    post:
      responses:
        '200':
          description: OK
          content:
            application/json:
              schema:
                $ref: '#/components/schemas/BlindJusticeTable'
        '400':
          $ref: '#/components/responses/BAD_REQUEST'
        '401':
          $ref: '#/components/responses/UNAUTHORIZED'
        '403':
          $ref: '#/components/responses/FORBIDDEN'
        '404':
          $ref: '#/components/responses/NOT_FOUND'
        '409':
          $ref: '#/components/responses/CONFLICT'
        '413':
          $ref: '#/components/responses/REQUEST_ENTITY_TOO_LARGE'
        '422':
          $ref: '#/components/responses/UNPROCESSABLE_ENTITY'
        '429':
          $ref: '#/components/responses/TOO_MANY_REQUESTS'
        '503':
          $ref: '#/components/responses/SERVICE_UNAVAILABLE'
      requestBody:
        content:
          application/json:
            schema:
              $ref: '#/components/schemas/BlindJusticeTenderCommandInput'
            example:
              amount: 40000
      tags:
      - Blind Justice
      summary: A juror's figure, in multiples of $1,000. 0 finds for the defense.
      operationId: blind_justice_tender
      security:
      - token: []
      - cookie: []
      parameters:
      - $ref: '#/components/parameters/IdempotencyKey'
    parameters:
    - in: path
      name: code
      required: true
      schema:
        type: string
        description: Case and spaces don't matter.
        examples:
        - K7MXA3
  /api/v1/tables/{code}/blind-justice/record-award:
    post:
      responses:
        '200':
          description: OK
          content:
            application/json:
              schema:
                $ref: '#/components/schemas/BlindJusticeTable'
        '400':
          $ref: '#/components/responses/BAD_REQUEST'
        '401':
          $ref: '#/components/responses/UNAUTHORIZED'
        '403':
          $ref: '#/components/responses/FORBIDDEN'
        '404':
          $ref: '#/components/responses/NOT_FOUND'
        '409':
          $ref: '#/components/responses/CONFLICT'
        '413':
          $ref: '#/components/responses/REQUEST_ENTITY_TOO_LARGE'
        '422':
          $ref: '#/components/responses/UNPROCESSABLE_ENTITY'
        '429':
          $ref: '#/components/responses/TOO_MANY_REQUESTS'
        '503':
          $ref: '#/components/responses/SERVICE_UNAVAILABLE'
      requestBody:
        content:
          application/json:
            schema:
              $ref: '#/components/schemas/BlindJusticeRecordAwardCommandInput'
            example:
              amount: 40000
      tags:
      - Blind Justice
      summary: What the jury said aloud. It can be entered or changed until the attorney decides.
      description: Clerk only.
      operationId: blind_justice_record_award
      security:
      - token: []
      - cookie: []
      parameters:
      - $ref: '#/components/parameters/IdempotencyKey'
    parameters:
    - in: path
      name: code
      required: true
      schema:
        type: string
        description: Case and spaces don't matter.
        examples:
        - K7MXA3
  /api/v1/tables/{code}/blind-justice/accept-verdict:
    post:
      responses:
        '200':
          description: OK
          content:
            application/json:
              schema:
                $ref: '#/components/schemas/BlindJusticeTable'
        '400':
          $ref: '#/components/responses/BAD_REQUEST'
        '401':
          $ref: '#/components/responses/UNAUTHORIZED'
        '403':
          $ref: '#/components/responses/FORBIDDEN'
        '404':
          $ref: '#/components/responses/NOT_FOUND'
        '409':
          $ref: '#/components/responses/CONFLICT'
        '413':
          $ref: '#/components/responses/REQUEST_ENTITY_TOO_LARGE'
        '422':
          $ref: '#/components/responses/UNPROCESSABLE_ENTITY'
        '429':
          $ref: '#/components/responses/TOO_MANY_REQUESTS'
        '503':
          $ref: '#/components/responses/SERVICE_UNAVAILABLE'
      requestBody:
        content:
          application/json:
            schema:
              $ref: '#/components/schemas/BlindJusticeAcceptVerdictCommandInput'
            example: {}
      tags:
      - Blind Justice
      summary: Take the jury's award. The Verdict Book stays shut.
      operationId: blind_justice_accept_verdict
      security:
      - token: []
      - cookie: []
      parameters:
      - $ref: '#/components/parameters/IdempotencyKey'
    parameters:
    - in: path
      name: code
      required: true
      schema:
        type: string
        description: Case and spaces don't matter.
        examples:
        - K7MXA3
  /api/v1/tables/{code}/blind-justice/name-case:
    post:
      responses:
        '200':
          description: OK
          content:
            application/json:
              schema:
                $ref: '#/components/schemas/BlindJusticeTable'
        '400':
          $ref: '#/components/responses/BAD_REQUEST'
        '401':
          $ref: '#/components/responses/UNAUTHORIZED'
        '403':
          $ref: '#/components/responses/FORBIDDEN'
        '404':
          $ref: '#/components/responses/NOT_FOUND'
        '409':
          $ref: '#/components/responses/CONFLICT'
        '413':
          $ref: '#/components/responses/REQUEST_ENTITY_TOO_LARGE'
        '422':
          $ref: '#/components/responses/UNPROCESSABLE_ENTITY'
        '429':
          $ref: '#/components/responses/TOO_MANY_REQUESTS'
        '503':
          $ref: '#/components/responses/SERVICE_UNAVAILABLE'
      requestBody:
        content:
          application/json:
            schema:
              $ref: '#/components/schemas/BlindJusticeNameCaseCommandInput'
            example:
              case: '41'
      tags:
      - Blind Justice
      summary: Before an appeal, give the open case's number, so that the view tells whether the book knows its cost.
      operationId: blind_justice_name_case
      security:
      - token: []
      - cookie: []
      parameters:
      - $ref: '#/components/parameters/IdempotencyKey'
    parameters:
    - in: path
      name: code
      required: true
      schema:
        type: string
        description: Case and spaces don't matter.
        examples:
        - K7MXA3
  /api/v1/tables/{code}/blind-justice/appeal:
    post:
      responses:
        '200':
          description: OK
          content:
            application/json:
              schema:
                $ref: '#/components/schemas/BlindJusticeTable'
        '400':
          $ref: '#/components/responses/BAD_REQUEST'
        '401':
          $ref: '#/components/responses/UNAUTHORIZED'
        '403':
          $ref: '#/components/responses/FORBIDDEN'
        '404':
          $ref: '#/components/responses/NOT_FOUND'
        '409':
          $ref: '#/components/responses/CONFLICT'
        '413':
          $ref: '#/components/responses/REQUEST_ENTITY_TOO_LARGE'
        '422':
          $ref: '#/components/responses/UNPROCESSABLE_ENTITY'
        '429':
          $ref: '#/components/responses/TOO_MANY_REQUESTS'
        '503':
          $ref: '#/components/responses/SERVICE_UNAVAILABLE'
      requestBody:
        content:
          application/json:
            schema:
              $ref: '#/components/schemas/BlindJusticeAppealCommandInput'
            example:
              cost: 5000
              case: '41'
      tags:
      - Blind Justice
      summary: Decline the jury's award and pay for the Verdict Book's. With app cards it takes no fields.
      operationId: blind_justice_appeal
      security:
      - token: []
      - cookie: []
      parameters:
      - $ref: '#/components/parameters/IdempotencyKey'
    parameters:
    - in: path
      name: code
      required: true
      schema:
        type: string
        description: Case and spaces don't matter.
        examples:
        - K7MXA3
  /api/v1/tables/{code}/blind-justice/record-book-award:
    post:
      responses:
        '200':
          description: OK
          content:
            application/json:
              schema:
                $ref: '#/components/schemas/BlindJusticeTable'
        '400':
          $ref: '#/components/responses/BAD_REQUEST'
        '401':
          $ref: '#/components/responses/UNAUTHORIZED'
        '403':
          $ref: '#/components/responses/FORBIDDEN'
        '404':
          $ref: '#/components/responses/NOT_FOUND'
        '409':
          $ref: '#/components/responses/CONFLICT'
        '413':
          $ref: '#/components/responses/REQUEST_ENTITY_TOO_LARGE'
        '422':
          $ref: '#/components/responses/UNPROCESSABLE_ENTITY'
        '429':
          $ref: '#/components/responses/TOO_MANY_REQUESTS'
        '503':
          $ref: '#/components/responses/SERVICE_UNAVAILABLE'
      requestBody:
        content:
          application/json:
            schema:
              $ref: '#/components/schemas/BlindJusticeRecordBookAwardCommandInput'
            example:
              amount: 85000
      tags:
      - Blind Justice
      summary: The printed Verdict Book's figure for a paid appeal. With a case's label, the table's book learns it.
      operationId: blind_justice_record_book_award
      security:
      - token: []
      - cookie: []
      parameters:
      - $ref: '#/components/parameters/IdempotencyKey'
    parameters:
    - in: path
      name: code
      required: true
      schema:
        type: string
        description: Case and spaces don't matter.
        examples:
        - K7MXA3
  /api/v1/tables/{code}/blind-justice/confirm-case:
    post:
      responses:
        '200':
          description: OK
          content:
            application/json:
              schema:
                $ref: '#/components/schemas/BlindJusticeTable'
        '400':
          $ref: '#/components/responses/BAD_REQUEST'
        '401':
          $ref: '#/components/responses/UNAUTHORIZED'
        '403':
          $ref: '#/components/responses/FORBIDDEN'
        '404':
          $ref: '#/components/responses/NOT_FOUND'
        '409':
          $ref: '#/components/responses/CONFLICT'
        '413':
          $ref: '#/components/responses/REQUEST_ENTITY_TOO_LARGE'
        '422':
          $ref: '#/components/responses/UNPROCESSABLE_ENTITY'
        '429':
          $ref: '#/components/responses/TOO_MANY_REQUESTS'
        '503':
          $ref: '#/components/responses/SERVICE_UNAVAILABLE'
      requestBody:
        content:
          application/json:
            schema:
              $ref: '#/components/schemas/BlindJusticeConfirmCaseCommandInput'
            example: {}
      tags:
      - Blind Justice
      summary: The appealed case is the one that the book knows from the other court, so pay that figure.
      description: If it is another case with the same number, send `record-book-award`, and the book keeps both.
      operationId: blind_justice_confirm_case
      security:
      - token: []
      - cookie: []
      parameters:
      - $ref: '#/components/parameters/IdempotencyKey'
    parameters:
    - in: path
      name: code
      required: true
      schema:
        type: string
        description: Case and spaces don't matter.
        examples:
        - K7MXA3
  /api/v1/tables/{code}/blind-justice/settle:
    post:
      responses:
        '200':
          description: OK
          content:
            application/json:
              schema:
                $ref: '#/components/schemas/BlindJusticeTable'
        '400':
          $ref: '#/components/responses/BAD_REQUEST'
        '401':
          $ref: '#/components/responses/UNAUTHORIZED'
        '403':
          $ref: '#/components/responses/FORBIDDEN'
        '404':
          $ref: '#/components/responses/NOT_FOUND'
        '409':
          $ref: '#/components/responses/CONFLICT'
        '413':
          $ref: '#/components/responses/REQUEST_ENTITY_TOO_LARGE'
        '422':
          $ref: '#/components/responses/UNPROCESSABLE_ENTITY'
        '429':
          $ref: '#/components/responses/TOO_MANY_REQUESTS'
        '503':
          $ref: '#/components/responses/SERVICE_UNAVAILABLE'
      requestBody:
        content:
          application/json:
            schema:
              $ref: '#/components/schemas/BlindJusticeSettleCommandInput'
            example:
              defendant: 1
              amount: 4000
              die: 4
      tags:
      - Blind Justice
      summary: The firm landed on a Settlement space and sues another. An even die wins the amount times the die.
      operationId: blind_justice_settle
      security:
      - token: []
      - cookie: []
      parameters:
      - $ref: '#/components/parameters/IdempotencyKey'
    parameters:
    - in: path
      name: code
      required: true
      schema:
        type: string
        description: Case and spaces don't matter.
        examples:
        - K7MXA3
  /api/v1/tables/{code}/blind-justice/chance:
    post:
      responses:
        '200':
          description: OK
          content:
            application/json:
              schema:
                $ref: '#/components/schemas/BlindJusticeTable'
        '400':
          $ref: '#/components/responses/BAD_REQUEST'
        '401':
          $ref: '#/components/responses/UNAUTHORIZED'
        '403':
          $ref: '#/components/responses/FORBIDDEN'
        '404':
          $ref: '#/components/responses/NOT_FOUND'
        '409':
          $ref: '#/components/responses/CONFLICT'
        '413':
          $ref: '#/components/responses/REQUEST_ENTITY_TOO_LARGE'
        '422':
          $ref: '#/components/responses/UNPROCESSABLE_ENTITY'
        '429':
          $ref: '#/components/responses/TOO_MANY_REQUESTS'
        '503':
          $ref: '#/components/responses/SERVICE_UNAVAILABLE'
      requestBody:
        content:
          application/json:
            schema:
              $ref: '#/components/schemas/BlindJusticeDrawChanceCommandInput'
            example:
              payments:
              - payer: null
                payee: 0
                amount: 10000
              again: false
      tags:
      - Blind Justice
      summary: The firm landed on a Chance space. It ends the turn, and may bankrupt. With app cards it takes no fields.
      operationId: blind_justice_chance
      security:
      - token: []
      - cookie: []
      parameters:
      - $ref: '#/components/parameters/IdempotencyKey'
    parameters:
    - in: path
      name: code
      required: true
      schema:
        type: string
        description: Case and spaces don't matter.
        examples:
        - K7MXA3
  /api/v1/tables/{code}/blind-justice/use-card:
    post:
      responses:
        '200':
          description: OK
          content:
            application/json:
              schema:
                $ref: '#/components/schemas/BlindJusticeTable'
        '400':
          $ref: '#/components/responses/BAD_REQUEST'
        '401':
          $ref: '#/components/responses/UNAUTHORIZED'
        '403':
          $ref: '#/components/responses/FORBIDDEN'
        '404':
          $ref: '#/components/responses/NOT_FOUND'
        '409':
          $ref: '#/components/responses/CONFLICT'
        '413':
          $ref: '#/components/responses/REQUEST_ENTITY_TOO_LARGE'
        '422':
          $ref: '#/components/responses/UNPROCESSABLE_ENTITY'
        '429':
          $ref: '#/components/responses/TOO_MANY_REQUESTS'
        '503':
          $ref: '#/components/responses/SERVICE_UNAVAILABLE'
      requestBody:
        content:
          application/json:
            schema:
              $ref: '#/components/schemas/BlindJusticeUseCardCommandInput'
            example: {}
      tags:
      - Blind Justice
      summary: Spend a held Chance card.
      operationId: blind_justice_use_card
      security:
      - token: []
      - cookie: []
      parameters:
      - $ref: '#/components/parameters/IdempotencyKey'
    parameters:
    - in: path
      name: code
      required: true
      schema:
        type: string
        description: Case and spaces don't matter.
        examples:
        - K7MXA3
  /api/v1/tables/{code}/blind-justice/recess:
    post:
      responses:
        '200':
          description: OK
          content:
            application/json:
              schema:
                $ref: '#/components/schemas/BlindJusticeTable'
        '400':
          $ref: '#/components/responses/BAD_REQUEST'
        '401':
          $ref: '#/components/responses/UNAUTHORIZED'
        '403':
          $ref: '#/components/responses/FORBIDDEN'
        '404':
          $ref: '#/components/responses/NOT_FOUND'
        '409':
          $ref: '#/components/responses/CONFLICT'
        '413':
          $ref: '#/components/responses/REQUEST_ENTITY_TOO_LARGE'
        '422':
          $ref: '#/components/responses/UNPROCESSABLE_ENTITY'
        '429':
          $ref: '#/components/responses/TOO_MANY_REQUESTS'
        '503':
          $ref: '#/components/responses/SERVICE_UNAVAILABLE'
      requestBody:
        content:
          application/json:
            schema:
              $ref: '#/components/schemas/BlindJusticeRecessCommandInput'
            example: {}
      tags:
      - Blind Justice
      summary: The firm landed on Recess.
      operationId: blind_justice_recess
      security:
      - token: []
      - cookie: []
      parameters:
      - $ref: '#/components/parameters/IdempotencyKey'
    parameters:
    - in: path
      name: code
      required: true
      schema:
        type: string
        description: Case and spaces don't matter.
        examples:
        - K7MXA3
  /api/v1/tables/{code}/blind-justice/re-enter:
    post:
      responses:
        '200':
          description: OK
          content:
            application/json:
              schema:
                $ref: '#/components/schemas/BlindJusticeTable'
        '400':
          $ref: '#/components/responses/BAD_REQUEST'
        '401':
          $ref: '#/components/responses/UNAUTHORIZED'
        '403':
          $ref: '#/components/responses/FORBIDDEN'
        '404':
          $ref: '#/components/responses/NOT_FOUND'
        '409':
          $ref: '#/components/responses/CONFLICT'
        '413':
          $ref: '#/components/responses/REQUEST_ENTITY_TOO_LARGE'
        '422':
          $ref: '#/components/responses/UNPROCESSABLE_ENTITY'
        '429':
          $ref: '#/components/responses/TOO_MANY_REQUESTS'
        '503':
          $ref: '#/components/responses/SERVICE_UNAVAILABLE'
      requestBody:
        content:
          application/json:
            schema:
              $ref: '#/components/schemas/BlindJusticeReEnterCommandInput'
            example: {}
      tags:
      - Blind Justice
      summary: A bankrupt firm spends its turn starting afresh on Recess, with a new stake.
      operationId: blind_justice_re_enter
      security:
      - token: []
      - cookie: []
      parameters:
      - $ref: '#/components/parameters/IdempotencyKey'
    parameters:
    - in: path
      name: code
      required: true
      schema:
        type: string
        description: Case and spaces don't matter.
        examples:
        - K7MXA3
  /api/v1/tables/{code}/blind-justice/advance:
    post:
      responses:
        '200':
          description: OK
          content:
            application/json:
              schema:
                $ref: '#/components/schemas/BlindJusticeTable'
        '400':
          $ref: '#/components/responses/BAD_REQUEST'
        '401':
          $ref: '#/components/responses/UNAUTHORIZED'
        '403':
          $ref: '#/components/responses/FORBIDDEN'
        '404':
          $ref: '#/components/responses/NOT_FOUND'
        '409':
          $ref: '#/components/responses/CONFLICT'
        '413':
          $ref: '#/components/responses/REQUEST_ENTITY_TOO_LARGE'
        '422':
          $ref: '#/components/responses/UNPROCESSABLE_ENTITY'
        '429':
          $ref: '#/components/responses/TOO_MANY_REQUESTS'
        '503':
          $ref: '#/components/responses/SERVICE_UNAVAILABLE'
      requestBody:
        content:
          application/json:
            schema:
              $ref: '#/components/schemas/BlindJusticeAdvanceCommandInput'
            example: {}
      tags:
      - Blind Justice
      summary: 'From an entrance arrow, before moving: enter the next court. The Supreme Court wins the game.'
      operationId: blind_justice_advance
      security:
      - token: []
      - cookie: []
      parameters:
      - $ref: '#/components/parameters/IdempotencyKey'
    parameters:
    - in: path
      name: code
      required: true
      schema:
        type: string
        description: Case and spaces don't matter.
        examples:
        - K7MXA3
  /api/v1/tables/{code}/blind-justice/end-turn:
    post:
      responses:
        '200':
          description: OK
          content:
            application/json:
              schema:
                $ref: '#/components/schemas/BlindJusticeTable'
        '400':
          $ref: '#/components/responses/BAD_REQUEST'
        '401':
          $ref: '#/components/responses/UNAUTHORIZED'
        '403':
          $ref: '#/components/responses/FORBIDDEN'
        '404':
          $ref: '#/components/responses/NOT_FOUND'
        '409':
          $ref: '#/components/responses/CONFLICT'
        '413':
          $ref: '#/components/responses/REQUEST_ENTITY_TOO_LARGE'
        '422':
          $ref: '#/components/responses/UNPROCESSABLE_ENTITY'
        '429':
          $ref: '#/components/responses/TOO_MANY_REQUESTS'
        '503':
          $ref: '#/components/responses/SERVICE_UNAVAILABLE'
      requestBody:
        content:
          application/json:
            schema:
              $ref: '#/components/schemas/BlindJusticeEndTurnCommandInput'
            example: {}
      tags:
      - Blind Justice
      summary: The firm moved, and there is nothing to record.
      operationId: blind_justice_end_turn
      security:
      - token: []
      - cookie: []
      parameters:
      - $ref: '#/components/parameters/IdempotencyKey'
    parameters:
    - in: path
      name: code
      required: true
      schema:
        type: string
        description: Case and spaces don't matter.
        examples:
        - K7MXA3
  /api/v1/tables/{code}/blind-justice/transfer:
    post:
      responses:
        '200':
          description: OK
          content:
            application/json:
              schema:
                $ref: '#/components/schemas/BlindJusticeTable'
        '400':
          $ref: '#/components/responses/BAD_REQUEST'
        '401':
          $ref: '#/components/responses/UNAUTHORIZED'
        '403':
          $ref: '#/components/responses/FORBIDDEN'
        '404':
          $ref: '#/components/responses/NOT_FOUND'
        '409':
          $ref: '#/components/responses/CONFLICT'
        '413':
          $ref: '#/components/responses/REQUEST_ENTITY_TOO_LARGE'
        '422':
          $ref: '#/components/responses/UNPROCESSABLE_ENTITY'
        '429':
          $ref: '#/components/responses/TOO_MANY_REQUESTS'
        '503':
          $ref: '#/components/responses/SERVICE_UNAVAILABLE'
      requestBody:
        content:
          application/json:
            schema:
              $ref: '#/components/schemas/BlindJusticeTransferCommandInput'
            example:
              payee: 0
              amount: 16000
              or_bankrupt: false
      tags:
      - Blind Justice
      summary: Move money at any time, keeping the turn. A player may only pay out of their own purse.
      operationId: blind_justice_transfer
      security:
      - token: []
      - cookie: []
      parameters:
      - $ref: '#/components/parameters/IdempotencyKey'
    parameters:
    - in: path
      name: code
      required: true
      schema:
        type: string
        description: Case and spaces don't matter.
        examples:
        - K7MXA3
  /api/v1/tables/{code}/blind-justice/look-up:
    post:
      responses:
        '200':
          description: OK
          content:
            application/json:
              schema:
                $ref: '#/components/schemas/BlindJusticeTable'
        '400':
          $ref: '#/components/responses/BAD_REQUEST'
        '401':
          $ref: '#/components/responses/UNAUTHORIZED'
        '403':
          $ref: '#/components/responses/FORBIDDEN'
        '404':
          $ref: '#/components/responses/NOT_FOUND'
        '409':
          $ref: '#/components/responses/CONFLICT'
        '413':
          $ref: '#/components/responses/REQUEST_ENTITY_TOO_LARGE'
        '422':
          $ref: '#/components/responses/UNPROCESSABLE_ENTITY'
        '429':
          $ref: '#/components/responses/TOO_MANY_REQUESTS'
        '503':
          $ref: '#/components/responses/SERVICE_UNAVAILABLE'
      requestBody:
        content:
          application/json:
            schema:
              $ref: '#/components/schemas/BlindJusticeLookUpCommandInput'
            example:
              case: '41'
      tags:
      - Blind Justice
      summary: Read a verdict to the whole table. The open case is sealed until its appeal is paid.
      operationId: blind_justice_look_up
      security:
      - token: []
      - cookie: []
      parameters:
      - $ref: '#/components/parameters/IdempotencyKey'
    parameters:
    - in: path
      name: code
      required: true
      schema:
        type: string
        description: Case and spaces don't matter.
        examples:
        - K7MXA3
  /api/v1/tables/{code}/blind-justice/roll-die:
    post:
      responses:
        '200':
          description: OK
          content:
            application/json:
              schema:
                $ref: '#/components/schemas/BlindJusticeTable'
        '400':
          $ref: '#/components/responses/BAD_REQUEST'
        '401':
          $ref: '#/components/responses/UNAUTHORIZED'
        '403':
          $ref: '#/components/responses/FORBIDDEN'
        '404':
          $ref: '#/components/responses/NOT_FOUND'
        '409':
          $ref: '#/components/responses/CONFLICT'
        '413':
          $ref: '#/components/responses/REQUEST_ENTITY_TOO_LARGE'
        '422':
          $ref: '#/components/responses/UNPROCESSABLE_ENTITY'
        '429':
          $ref: '#/components/responses/TOO_MANY_REQUESTS'
        '503':
          $ref: '#/components/responses/SERVICE_UNAVAILABLE'
      requestBody:
        content:
          application/json:
            schema:
              $ref: '#/components/schemas/BlindJusticeRollDieCommandInput'
            example: {}
      tags:
      - Blind Justice
      summary: Roll for a pawn's move, at a table that has no die. On the app's board, it moves and its space opens.
      operationId: blind_justice_roll_die
      security:
      - token: []
      - cookie: []
      parameters:
      - $ref: '#/components/parameters/IdempotencyKey'
    parameters:
    - in: path
      name: code
      required: true
      schema:
        type: string
        description: Case and spaces don't matter.
        examples:
        - K7MXA3
  /api/v1/tables/{code}/blind-justice/correct-firm:
    post:
      responses:
        '200':
          description: OK
          content:
            application/json:
              schema:
                $ref: '#/components/schemas/BlindJusticeTable'
        '400':
          $ref: '#/components/responses/BAD_REQUEST'
        '401':
          $ref: '#/components/responses/UNAUTHORIZED'
        '403':
          $ref: '#/components/responses/FORBIDDEN'
        '404':
          $ref: '#/components/responses/NOT_FOUND'
        '409':
          $ref: '#/components/responses/CONFLICT'
        '413':
          $ref: '#/components/responses/REQUEST_ENTITY_TOO_LARGE'
        '422':
          $ref: '#/components/responses/UNPROCESSABLE_ENTITY'
        '429':
          $ref: '#/components/responses/TOO_MANY_REQUESTS'
        '503':
          $ref: '#/components/responses/SERVICE_UNAVAILABLE'
      requestBody:
        content:
          application/json:
            schema:
              $ref: '#/components/schemas/BlindJusticeCorrectFirmCommandInput'
            example:
              firm: 0
              on_recess: false
      tags:
      - Blind Justice
      summary: Make a firm's court or Recess match the board.
      description: Clerk only.
      operationId: blind_justice_correct_firm
      security:
      - token: []
      - cookie: []
      parameters:
      - $ref: '#/components/parameters/IdempotencyKey'
    parameters:
    - in: path
      name: code
      required: true
      schema:
        type: string
        description: Case and spaces don't matter.
        examples:
        - K7MXA3
  /api/v1/tables/{code}/blind-justice/pause-clock:
    post:
      responses:
        '200':
          description: OK
          content:
            application/json:
              schema:
                $ref: '#/components/schemas/BlindJusticeTable'
        '400':
          $ref: '#/components/responses/BAD_REQUEST'
        '401':
          $ref: '#/components/responses/UNAUTHORIZED'
        '403':
          $ref: '#/components/responses/FORBIDDEN'
        '404':
          $ref: '#/components/responses/NOT_FOUND'
        '409':
          $ref: '#/components/responses/CONFLICT'
        '413':
          $ref: '#/components/responses/REQUEST_ENTITY_TOO_LARGE'
        '422':
          $ref: '#/components/responses/UNPROCESSABLE_ENTITY'
        '429':
          $ref: '#/components/responses/TOO_MANY_REQUESTS'
        '503':
          $ref: '#/components/responses/SERVICE_UNAVAILABLE'
      requestBody:
        content:
          application/json:
            schema:
              $ref: '#/components/schemas/BlindJusticePauseClockCommandInput'
            example: {}
      tags:
      - Blind Justice
      summary: Stop the countdown where it is.
      operationId: blind_justice_pause_clock
      security:
      - token: []
      - cookie: []
      parameters:
      - $ref: '#/components/parameters/IdempotencyKey'
    parameters:
    - in: path
      name: code
      required: true
      schema:
        type: string
        description: Case and spaces don't matter.
        examples:
        - K7MXA3
  /api/v1/tables/{code}/blind-justice/resume-clock:
    post:
      responses:
        '200':
          description: OK
          content:
            application/json:
              schema:
                $ref: '#/components/schemas/BlindJusticeTable'
        '400':
          $ref: '#/components/responses/BAD_REQUEST'
        '401':
          $ref: '#/components/responses/UNAUTHORIZED'
        '403':
          $ref: '#/components/responses/FORBIDDEN'
        '404':
          $ref: '#/components/responses/NOT_FOUND'
        '409':
          $ref: '#/components/responses/CONFLICT'
        '413':
          $ref: '#/components/responses/REQUEST_ENTITY_TOO_LARGE'
        '422':
          $ref: '#/components/responses/UNPROCESSABLE_ENTITY'
        '429':
          $ref: '#/components/responses/TOO_MANY_REQUESTS'
        '503':
          $ref: '#/components/responses/SERVICE_UNAVAILABLE'
      requestBody:
        content:
          application/json:
            schema:
              $ref: '#/components/schemas/BlindJusticeResumeClockCommandInput'
            example: {}
      tags:
      - Blind Justice
      summary: Start a paused countdown again.
      operationId: blind_justice_resume_clock
      security:
      - token: []
      - cookie: []
      parameters:
      - $ref: '#/components/parameters/IdempotencyKey'
    parameters:
    - in: path
      name: code
      required: true
      schema:
        type: string
        description: Case and spaces don't matter.
        examples:
        - K7MXA3
  /api/v1/tables/{code}/blind-justice/extend-clock:
    post:
      responses:
        '200':
          description: OK
          content:
            application/json:
              schema:
                $ref: '#/components/schemas/BlindJusticeTable'
        '400':
          $ref: '#/components/responses/BAD_REQUEST'
        '401':
          $ref: '#/components/responses/UNAUTHORIZED'
        '403':
          $ref: '#/components/responses/FORBIDDEN'
        '404':
          $ref: '#/components/responses/NOT_FOUND'
        '409':
          $ref: '#/components/responses/CONFLICT'
        '413':
          $ref: '#/components/responses/REQUEST_ENTITY_TOO_LARGE'
        '422':
          $ref: '#/components/responses/UNPROCESSABLE_ENTITY'
        '429':
          $ref: '#/components/responses/TOO_MANY_REQUESTS'
        '503':
          $ref: '#/components/responses/SERVICE_UNAVAILABLE'
      requestBody:
        content:
          application/json:
            schema:
              $ref: '#/components/schemas/BlindJusticeExtendClockCommandInput'
            example:
              seconds: 30
      tags:
      - Blind Justice
      summary: Add time to the countdown.
      operationId: blind_justice_extend_clock
      security:
      - token: []
      - cookie: []
      parameters:
      - $ref: '#/components/parameters/IdempotencyKey'
    parameters:
    - in: path
      name: code
      required: true
      schema:
        type: string
        description: Case and spaces don't matter.
        examples:
        - K7MXA3
  /api/v1/tables/{code}/doolittle-waite/deal:
    post:
      responses:
        '200':
          description: OK
          content:
            application/json:
              schema:
                $ref: '#/components/schemas/DoolittleWaiteTable'
        '400':
          $ref: '#/components/responses/BAD_REQUEST'
        '401':
          $ref: '#/components/responses/UNAUTHORIZED'
        '403':
          $ref: '#/components/responses/FORBIDDEN'
        '404':
          $ref: '#/components/responses/NOT_FOUND'
        '409':
          $ref: '#/components/responses/CONFLICT'
        '413':
          $ref: '#/components/responses/REQUEST_ENTITY_TOO_LARGE'
        '422':
          $ref: '#/components/responses/UNPROCESSABLE_ENTITY'
        '429':
          $ref: '#/components/responses/TOO_MANY_REQUESTS'
        '503':
          $ref: '#/components/responses/SERVICE_UNAVAILABLE'
      requestBody:
        content:
          application/json:
            schema:
              $ref: '#/components/schemas/DoolittleWaiteDealCommandInput'
            example:
              merit: 9
              damages: 800000
      tags:
      - Doolittle & Waite
      summary: Open the next Case. With box cards, give its CASE card; with app cards, give nothing.
      operationId: doolittle_waite_deal
      security:
      - token: []
      - cookie: []
      parameters:
      - $ref: '#/components/parameters/IdempotencyKey'
    parameters:
    - in: path
      name: code
      required: true
      schema:
        type: string
        description: Case and spaces don't matter.
        examples:
        - K7MXA3
  /api/v1/tables/{code}/doolittle-waite/offer:
    post:
      responses:
        '200':
          description: OK
          content:
            application/json:
              schema:
                $ref: '#/components/schemas/DoolittleWaiteTable'
        '400':
          $ref: '#/components/responses/BAD_REQUEST'
        '401':
          $ref: '#/components/responses/UNAUTHORIZED'
        '403':
          $ref: '#/components/responses/FORBIDDEN'
        '404':
          $ref: '#/components/responses/NOT_FOUND'
        '409':
          $ref: '#/components/responses/CONFLICT'
        '413':
          $ref: '#/components/responses/REQUEST_ENTITY_TOO_LARGE'
        '422':
          $ref: '#/components/responses/UNPROCESSABLE_ENTITY'
        '429':
          $ref: '#/components/responses/TOO_MANY_REQUESTS'
        '503':
          $ref: '#/components/responses/SERVICE_UNAVAILABLE'
      requestBody:
        content:
          application/json:
            schema:
              $ref: '#/components/schemas/DoolittleWaiteOfferCommandInput'
            example:
              amount: 200000
              final: false
      tags:
      - Doolittle & Waite
      summary: The Defendant offers every Plaintiff the same amount. Counteroffers up to it are accepted at once.
      operationId: doolittle_waite_offer
      security:
      - token: []
      - cookie: []
      parameters:
      - $ref: '#/components/parameters/IdempotencyKey'
    parameters:
    - in: path
      name: code
      required: true
      schema:
        type: string
        description: Case and spaces don't matter.
        examples:
        - K7MXA3
  /api/v1/tables/{code}/doolittle-waite/accept-offer:
    post:
      responses:
        '200':
          description: OK
          content:
            application/json:
              schema:
                $ref: '#/components/schemas/DoolittleWaiteTable'
        '400':
          $ref: '#/components/responses/BAD_REQUEST'
        '401':
          $ref: '#/components/responses/UNAUTHORIZED'
        '403':
          $ref: '#/components/responses/FORBIDDEN'
        '404':
          $ref: '#/components/responses/NOT_FOUND'
        '409':
          $ref: '#/components/responses/CONFLICT'
        '413':
          $ref: '#/components/responses/REQUEST_ENTITY_TOO_LARGE'
        '422':
          $ref: '#/components/responses/UNPROCESSABLE_ENTITY'
        '429':
          $ref: '#/components/responses/TOO_MANY_REQUESTS'
        '503':
          $ref: '#/components/responses/SERVICE_UNAVAILABLE'
      requestBody:
        content:
          application/json:
            schema:
              $ref: '#/components/schemas/DoolittleWaiteAcceptOfferCommandInput'
            example: {}
      tags:
      - Doolittle & Waite
      summary: Settle for the amount offered.
      operationId: doolittle_waite_accept_offer
      security:
      - token: []
      - cookie: []
      parameters:
      - $ref: '#/components/parameters/IdempotencyKey'
    parameters:
    - in: path
      name: code
      required: true
      schema:
        type: string
        description: Case and spaces don't matter.
        examples:
        - K7MXA3
  /api/v1/tables/{code}/doolittle-waite/counter:
    post:
      responses:
        '200':
          description: OK
          content:
            application/json:
              schema:
                $ref: '#/components/schemas/DoolittleWaiteTable'
        '400':
          $ref: '#/components/responses/BAD_REQUEST'
        '401':
          $ref: '#/components/responses/UNAUTHORIZED'
        '403':
          $ref: '#/components/responses/FORBIDDEN'
        '404':
          $ref: '#/components/responses/NOT_FOUND'
        '409':
          $ref: '#/components/responses/CONFLICT'
        '413':
          $ref: '#/components/responses/REQUEST_ENTITY_TOO_LARGE'
        '422':
          $ref: '#/components/responses/UNPROCESSABLE_ENTITY'
        '429':
          $ref: '#/components/responses/TOO_MANY_REQUESTS'
        '503':
          $ref: '#/components/responses/SERVICE_UNAVAILABLE'
      requestBody:
        content:
          application/json:
            schema:
              $ref: '#/components/schemas/DoolittleWaiteCounterCommandInput'
            example:
              amount: 400000
      tags:
      - Doolittle & Waite
      summary: Demand more than an offer that isn't final.
      operationId: doolittle_waite_counter
      security:
      - token: []
      - cookie: []
      parameters:
      - $ref: '#/components/parameters/IdempotencyKey'
    parameters:
    - in: path
      name: code
      required: true
      schema:
        type: string
        description: Case and spaces don't matter.
        examples:
        - K7MXA3
  /api/v1/tables/{code}/doolittle-waite/reject-offer:
    post:
      responses:
        '200':
          description: OK
          content:
            application/json:
              schema:
                $ref: '#/components/schemas/DoolittleWaiteTable'
        '400':
          $ref: '#/components/responses/BAD_REQUEST'
        '401':
          $ref: '#/components/responses/UNAUTHORIZED'
        '403':
          $ref: '#/components/responses/FORBIDDEN'
        '404':
          $ref: '#/components/responses/NOT_FOUND'
        '409':
          $ref: '#/components/responses/CONFLICT'
        '413':
          $ref: '#/components/responses/REQUEST_ENTITY_TOO_LARGE'
        '422':
          $ref: '#/components/responses/UNPROCESSABLE_ENTITY'
        '429':
          $ref: '#/components/responses/TOO_MANY_REQUESTS'
        '503':
          $ref: '#/components/responses/SERVICE_UNAVAILABLE'
      requestBody:
        content:
          application/json:
            schema:
              $ref: '#/components/schemas/DoolittleWaiteRejectOfferCommandInput'
            example: {}
      tags:
      - Doolittle & Waite
      summary: Turn down a final offer.
      operationId: doolittle_waite_reject_offer
      security:
      - token: []
      - cookie: []
      parameters:
      - $ref: '#/components/parameters/IdempotencyKey'
    parameters:
    - in: path
      name: code
      required: true
      schema:
        type: string
        description: Case and spaces don't matter.
        examples:
        - K7MXA3
  /api/v1/tables/{code}/doolittle-waite/record-settlement:
    post:
      responses:
        '200':
          description: OK
          content:
            application/json:
              schema:
                $ref: '#/components/schemas/DoolittleWaiteTable'
        '400':
          $ref: '#/components/responses/BAD_REQUEST'
        '401':
          $ref: '#/components/responses/UNAUTHORIZED'
        '403':
          $ref: '#/components/responses/FORBIDDEN'
        '404':
          $ref: '#/components/responses/NOT_FOUND'
        '409':
          $ref: '#/components/responses/CONFLICT'
        '413':
          $ref: '#/components/responses/REQUEST_ENTITY_TOO_LARGE'
        '422':
          $ref: '#/components/responses/UNPROCESSABLE_ENTITY'
        '429':
          $ref: '#/components/responses/TOO_MANY_REQUESTS'
        '503':
          $ref: '#/components/responses/SERVICE_UNAVAILABLE'
      requestBody:
        content:
          application/json:
            schema:
              $ref: '#/components/schemas/DoolittleWaiteRecordSettlementCommandInput'
            example:
              amount: 200000
      tags:
      - Doolittle & Waite
      summary: 'With box cards: the Plaintiff named by `seat` settled aloud.'
      description: Clerk only.
      operationId: doolittle_waite_record_settlement
      security:
      - token: []
      - cookie: []
      parameters:
      - $ref: '#/components/parameters/IdempotencyKey'
    parameters:
    - in: path
      name: code
      required: true
      schema:
        type: string
        description: Case and spaces don't matter.
        examples:
        - K7MXA3
  /api/v1/tables/{code}/doolittle-waite/end-round:
    post:
      responses:
        '200':
          description: OK
          content:
            application/json:
              schema:
                $ref: '#/components/schemas/DoolittleWaiteTable'
        '400':
          $ref: '#/components/responses/BAD_REQUEST'
        '401':
          $ref: '#/components/responses/UNAUTHORIZED'
        '403':
          $ref: '#/components/responses/FORBIDDEN'
        '404':
          $ref: '#/components/responses/NOT_FOUND'
        '409':
          $ref: '#/components/responses/CONFLICT'
        '413':
          $ref: '#/components/responses/REQUEST_ENTITY_TOO_LARGE'
        '422':
          $ref: '#/components/responses/UNPROCESSABLE_ENTITY'
        '429':
          $ref: '#/components/responses/TOO_MANY_REQUESTS'
        '503':
          $ref: '#/components/responses/SERVICE_UNAVAILABLE'
      requestBody:
        content:
          application/json:
            schema:
              $ref: '#/components/schemas/DoolittleWaiteEndRoundCommandInput'
            example: {}
      tags:
      - Doolittle & Waite
      summary: Skip what is left of this round of negotiation.
      description: Clerk only.
      operationId: doolittle_waite_end_round
      security:
      - token: []
      - cookie: []
      parameters:
      - $ref: '#/components/parameters/IdempotencyKey'
    parameters:
    - in: path
      name: code
      required: true
      schema:
        type: string
        description: Case and spaces don't matter.
        examples:
        - K7MXA3
  /api/v1/tables/{code}/doolittle-waite/go-to-trial:
    post:
      responses:
        '200':
          description: OK
          content:
            application/json:
              schema:
                $ref: '#/components/schemas/DoolittleWaiteTable'
        '400':
          $ref: '#/components/responses/BAD_REQUEST'
        '401':
          $ref: '#/components/responses/UNAUTHORIZED'
        '403':
          $ref: '#/components/responses/FORBIDDEN'
        '404':
          $ref: '#/components/responses/NOT_FOUND'
        '409':
          $ref: '#/components/responses/CONFLICT'
        '413':
          $ref: '#/components/responses/REQUEST_ENTITY_TOO_LARGE'
        '422':
          $ref: '#/components/responses/UNPROCESSABLE_ENTITY'
        '429':
          $ref: '#/components/responses/TOO_MANY_REQUESTS'
        '503':
          $ref: '#/components/responses/SERVICE_UNAVAILABLE'
      requestBody:
        content:
          application/json:
            schema:
              $ref: '#/components/schemas/DoolittleWaiteGoToTrialCommandInput'
            example: {}
      tags:
      - Doolittle & Waite
      summary: Skip all the negotiation that is left.
      description: Clerk only.
      operationId: doolittle_waite_go_to_trial
      security:
      - token: []
      - cookie: []
      parameters:
      - $ref: '#/components/parameters/IdempotencyKey'
    parameters:
    - in: path
      name: code
      required: true
      schema:
        type: string
        description: Case and spaces don't matter.
        examples:
        - K7MXA3
  /api/v1/tables/{code}/doolittle-waite/reveal:
    post:
      responses:
        '200':
          description: OK
          content:
            application/json:
              schema:
                $ref: '#/components/schemas/DoolittleWaiteTable'
        '400':
          $ref: '#/components/responses/BAD_REQUEST'
        '401':
          $ref: '#/components/responses/UNAUTHORIZED'
        '403':
          $ref: '#/components/responses/FORBIDDEN'
        '404':
          $ref: '#/components/responses/NOT_FOUND'
        '409':
          $ref: '#/components/responses/CONFLICT'
        '413':
          $ref: '#/components/responses/REQUEST_ENTITY_TOO_LARGE'
        '422':
          $ref: '#/components/responses/UNPROCESSABLE_ENTITY'
        '429':
          $ref: '#/components/responses/TOO_MANY_REQUESTS'
        '503':
          $ref: '#/components/responses/SERVICE_UNAVAILABLE'
      requestBody:
        content:
          application/json:
            schema:
              $ref: '#/components/schemas/DoolittleWaiteRevealCommandInput'
            example:
              cards:
              - kind: fact
                value: 2
      tags:
      - Doolittle & Waite
      summary: 'With box cards: all of this seat''s face-up cards so far. It replaces what was entered before.'
      operationId: doolittle_waite_reveal
      security:
      - token: []
      - cookie: []
      parameters:
      - $ref: '#/components/parameters/IdempotencyKey'
    parameters:
    - in: path
      name: code
      required: true
      schema:
        type: string
        description: Case and spaces don't matter.
        examples:
        - K7MXA3
  /api/v1/tables/{code}/doolittle-waite/roll-trial:
    post:
      responses:
        '200':
          description: OK
          content:
            application/json:
              schema:
                $ref: '#/components/schemas/DoolittleWaiteTable'
        '400':
          $ref: '#/components/responses/BAD_REQUEST'
        '401':
          $ref: '#/components/responses/UNAUTHORIZED'
        '403':
          $ref: '#/components/responses/FORBIDDEN'
        '404':
          $ref: '#/components/responses/NOT_FOUND'
        '409':
          $ref: '#/components/responses/CONFLICT'
        '413':
          $ref: '#/components/responses/REQUEST_ENTITY_TOO_LARGE'
        '422':
          $ref: '#/components/responses/UNPROCESSABLE_ENTITY'
        '429':
          $ref: '#/components/responses/TOO_MANY_REQUESTS'
        '503':
          $ref: '#/components/responses/SERVICE_UNAVAILABLE'
      requestBody:
        content:
          application/json:
            schema:
              $ref: '#/components/schemas/DoolittleWaiteRollTrialCommandInput'
            example:
              total: 10
      tags:
      - Doolittle & Waite
      summary: Decide the trial, pay the winners and move to the next Case.
      operationId: doolittle_waite_roll_trial
      security:
      - token: []
      - cookie: []
      parameters:
      - $ref: '#/components/parameters/IdempotencyKey'
    parameters:
    - in: path
      name: code
      required: true
      schema:
        type: string
        description: Case and spaces don't matter.
        examples:
        - K7MXA3
  /api/v1/tables/{code}/doolittle-waite/record-trial:
    post:
      responses:
        '200':
          description: OK
          content:
            application/json:
              schema:
                $ref: '#/components/schemas/DoolittleWaiteTable'
        '400':
          $ref: '#/components/responses/BAD_REQUEST'
        '401':
          $ref: '#/components/responses/UNAUTHORIZED'
        '403':
          $ref: '#/components/responses/FORBIDDEN'
        '404':
          $ref: '#/components/responses/NOT_FOUND'
        '409':
          $ref: '#/components/responses/CONFLICT'
        '413':
          $ref: '#/components/responses/REQUEST_ENTITY_TOO_LARGE'
        '422':
          $ref: '#/components/responses/UNPROCESSABLE_ENTITY'
        '429':
          $ref: '#/components/responses/TOO_MANY_REQUESTS'
        '503':
          $ref: '#/components/responses/SERVICE_UNAVAILABLE'
      requestBody:
        content:
          application/json:
            schema:
              $ref: '#/components/schemas/DoolittleWaiteRecordTrialCommandInput'
            example:
              awards:
              - seat: 1
                amount: 800000
      tags:
      - Doolittle & Waite
      summary: 'With box cards: pay a trial that was worked out at the table, and move to the next Case.'
      description: Clerk only.
      operationId: doolittle_waite_record_trial
      security:
      - token: []
      - cookie: []
      parameters:
      - $ref: '#/components/parameters/IdempotencyKey'
    parameters:
    - in: path
      name: code
      required: true
      schema:
        type: string
        description: Case and spaces don't matter.
        examples:
        - K7MXA3
  /api/v1/tables/{code}/doolittle-waite/pause-clock:
    post:
      responses:
        '200':
          description: OK
          content:
            application/json:
              schema:
                $ref: '#/components/schemas/DoolittleWaiteTable'
        '400':
          $ref: '#/components/responses/BAD_REQUEST'
        '401':
          $ref: '#/components/responses/UNAUTHORIZED'
        '403':
          $ref: '#/components/responses/FORBIDDEN'
        '404':
          $ref: '#/components/responses/NOT_FOUND'
        '409':
          $ref: '#/components/responses/CONFLICT'
        '413':
          $ref: '#/components/responses/REQUEST_ENTITY_TOO_LARGE'
        '422':
          $ref: '#/components/responses/UNPROCESSABLE_ENTITY'
        '429':
          $ref: '#/components/responses/TOO_MANY_REQUESTS'
        '503':
          $ref: '#/components/responses/SERVICE_UNAVAILABLE'
      requestBody:
        content:
          application/json:
            schema:
              $ref: '#/components/schemas/DoolittleWaitePauseClockCommandInput'
            example: {}
      tags:
      - Doolittle & Waite
      summary: Stop the countdown where it is.
      description: Clerk only.
      operationId: doolittle_waite_pause_clock
      security:
      - token: []
      - cookie: []
      parameters:
      - $ref: '#/components/parameters/IdempotencyKey'
    parameters:
    - in: path
      name: code
      required: true
      schema:
        type: string
        description: Case and spaces don't matter.
        examples:
        - K7MXA3
  /api/v1/tables/{code}/doolittle-waite/resume-clock:
    post:
      responses:
        '200':
          description: OK
          content:
            application/json:
              schema:
                $ref: '#/components/schemas/DoolittleWaiteTable'
        '400':
          $ref: '#/components/responses/BAD_REQUEST'
        '401':
          $ref: '#/components/responses/UNAUTHORIZED'
        '403':
          $ref: '#/components/responses/FORBIDDEN'
        '404':
          $ref: '#/components/responses/NOT_FOUND'
        '409':
          $ref: '#/components/responses/CONFLICT'
        '413':
          $ref: '#/components/responses/REQUEST_ENTITY_TOO_LARGE'
        '422':
          $ref: '#/components/responses/UNPROCESSABLE_ENTITY'
        '429':
          $ref: '#/components/responses/TOO_MANY_REQUESTS'
        '503':
          $ref: '#/components/responses/SERVICE_UNAVAILABLE'
      requestBody:
        content:
          application/json:
            schema:
              $ref: '#/components/schemas/DoolittleWaiteResumeClockCommandInput'
            example: {}
      tags:
      - Doolittle & Waite
      summary: Start a paused countdown again.
      description: Clerk only.
      operationId: doolittle_waite_resume_clock
      security:
      - token: []
      - cookie: []
      parameters:
      - $ref: '#/components/parameters/IdempotencyKey'
    parameters:
    - in: path
      name: code
      required: true
      schema:
        type: string
        description: Case and spaces don't matter.
        examples:
        - K7MXA3
  /api/v1/tables/{code}/doolittle-waite/extend-clock:
    post:
      responses:
        '200':
          description: OK
          content:
            application/json:
              schema:
                $ref: '#/components/schemas/DoolittleWaiteTable'
        '400':
          $ref: '#/components/responses/BAD_REQUEST'
        '401':
          $ref: '#/components/responses/UNAUTHORIZED'
        '403':
          $ref: '#/components/responses/FORBIDDEN'
        '404':
          $ref: '#/components/responses/NOT_FOUND'
        '409':
          $ref: '#/components/responses/CONFLICT'
        '413':
          $ref: '#/components/responses/REQUEST_ENTITY_TOO_LARGE'
        '422':
          $ref: '#/components/responses/UNPROCESSABLE_ENTITY'
        '429':
          $ref: '#/components/responses/TOO_MANY_REQUESTS'
        '503':
          $ref: '#/components/responses/SERVICE_UNAVAILABLE'
      requestBody:
        content:
          application/json:
            schema:
              $ref: '#/components/schemas/DoolittleWaiteExtendClockCommandInput'
            example:
              seconds: 30
      tags:
      - Doolittle & Waite
      summary: Add time to the countdown.
      description: Clerk only.
      operationId: doolittle_waite_extend_clock
      security:
      - token: []
      - cookie: []
      parameters:
      - $ref: '#/components/parameters/IdempotencyKey'
    parameters:
    - in: path
      name: code
      required: true
      schema:
        type: string
        description: Case and spaces don't matter.
        examples:
        - K7MXA3
  /api/v1/tables/{code}/jaccuse/resolve-round:
    post:
      responses:
        '200':
          description: OK
          content:
            application/json:
              schema:
                $ref: '#/components/schemas/JaccuseTable'
        '400':
          $ref: '#/components/responses/BAD_REQUEST'
        '401':
          $ref: '#/components/responses/UNAUTHORIZED'
        '403':
          $ref: '#/components/responses/FORBIDDEN'
        '404':
          $ref: '#/components/responses/NOT_FOUND'
        '409':
          $ref: '#/components/responses/CONFLICT'
        '413':
          $ref: '#/components/responses/REQUEST_ENTITY_TOO_LARGE'
        '422':
          $ref: '#/components/responses/UNPROCESSABLE_ENTITY'
        '429':
          $ref: '#/components/responses/TOO_MANY_REQUESTS'
        '503':
          $ref: '#/components/responses/SERVICE_UNAVAILABLE'
      requestBody:
        content:
          application/json:
            schema:
              $ref: '#/components/schemas/JaccuseResolveRoundCommandInput'
            example:
              outcome: left
              types:
              - motive
              - weapon
      tags:
      - J'Accuse!
      summary: 'Box cards: record what was revealed. Give either `votes` or `outcome`.'
      operationId: jaccuse_resolve_round
      security:
      - token: []
      - cookie: []
      parameters:
      - $ref: '#/components/parameters/IdempotencyKey'
    parameters:
    - in: path
      name: code
      required: true
      schema:
        type: string
        description: Case and spaces don't matter.
        examples:
        - K7MXA3
  /api/v1/tables/{code}/jaccuse/investigate:
    post:
      responses:
        '200':
          description: OK
          content:
            application/json:
              schema:
                $ref: '#/components/schemas/JaccuseTable'
        '400':
          $ref: '#/components/responses/BAD_REQUEST'
        '401':
          $ref: '#/components/responses/UNAUTHORIZED'
        '403':
          $ref: '#/components/responses/FORBIDDEN'
        '404':
          $ref: '#/components/responses/NOT_FOUND'
        '409':
          $ref: '#/components/responses/CONFLICT'
        '413':
          $ref: '#/components/responses/REQUEST_ENTITY_TOO_LARGE'
        '422':
          $ref: '#/components/responses/UNPROCESSABLE_ENTITY'
        '429':
          $ref: '#/components/responses/TOO_MANY_REQUESTS'
        '503':
          $ref: '#/components/responses/SERVICE_UNAVAILABLE'
      requestBody:
        content:
          application/json:
            schema:
              $ref: '#/components/schemas/JaccuseInvestigateCommandInput'
            example:
              card: 0
      tags:
      - J'Accuse!
      summary: 'App cards: the Inspector plays an investigation card face down, before or after the votes.'
      operationId: jaccuse_investigate
      security:
      - token: []
      - cookie: []
      parameters:
      - $ref: '#/components/parameters/IdempotencyKey'
    parameters:
    - in: path
      name: code
      required: true
      schema:
        type: string
        description: Case and spaces don't matter.
        examples:
        - K7MXA3
  /api/v1/tables/{code}/jaccuse/vote:
    post:
      responses:
        '200':
          description: OK
          content:
            application/json:
              schema:
                $ref: '#/components/schemas/JaccuseTable'
        '400':
          $ref: '#/components/responses/BAD_REQUEST'
        '401':
          $ref: '#/components/responses/UNAUTHORIZED'
        '403':
          $ref: '#/components/responses/FORBIDDEN'
        '404':
          $ref: '#/components/responses/NOT_FOUND'
        '409':
          $ref: '#/components/responses/CONFLICT'
        '413':
          $ref: '#/components/responses/REQUEST_ENTITY_TOO_LARGE'
        '422':
          $ref: '#/components/responses/UNPROCESSABLE_ENTITY'
        '429':
          $ref: '#/components/responses/TOO_MANY_REQUESTS'
        '503':
          $ref: '#/components/responses/SERVICE_UNAVAILABLE'
      requestBody:
        content:
          application/json:
            schema:
              $ref: '#/components/schemas/JaccuseVoteCommandInput'
            example:
              card: left
      tags:
      - J'Accuse!
      summary: 'App cards: play a suspicion card face down.'
      operationId: jaccuse_vote
      security:
      - token: []
      - cookie: []
      parameters:
      - $ref: '#/components/parameters/IdempotencyKey'
    parameters:
    - in: path
      name: code
      required: true
      schema:
        type: string
        description: Case and spaces don't matter.
        examples:
        - K7MXA3
  /api/v1/tables/{code}/jaccuse/choose-across:
    post:
      responses:
        '200':
          description: OK
          content:
            application/json:
              schema:
                $ref: '#/components/schemas/JaccuseTable'
        '400':
          $ref: '#/components/responses/BAD_REQUEST'
        '401':
          $ref: '#/components/responses/UNAUTHORIZED'
        '403':
          $ref: '#/components/responses/FORBIDDEN'
        '404':
          $ref: '#/components/responses/NOT_FOUND'
        '409':
          $ref: '#/components/responses/CONFLICT'
        '413':
          $ref: '#/components/responses/REQUEST_ENTITY_TOO_LARGE'
        '422':
          $ref: '#/components/responses/UNPROCESSABLE_ENTITY'
        '429':
          $ref: '#/components/responses/TOO_MANY_REQUESTS'
        '503':
          $ref: '#/components/responses/SERVICE_UNAVAILABLE'
      requestBody:
        content:
          application/json:
            schema:
              $ref: '#/components/schemas/JaccuseChooseAcrossCommandInput'
            example:
              side: left
      tags:
      - J'Accuse!
      summary: 'App cards, three or five players: the Inspector picks which of the two facing seats is across.'
      operationId: jaccuse_choose_across
      security:
      - token: []
      - cookie: []
      parameters:
      - $ref: '#/components/parameters/IdempotencyKey'
    parameters:
    - in: path
      name: code
      required: true
      schema:
        type: string
        description: Case and spaces don't matter.
        examples:
        - K7MXA3
  /api/v1/tables/{code}/jaccuse/pause-clock:
    post:
      responses:
        '200':
          description: OK
          content:
            application/json:
              schema:
                $ref: '#/components/schemas/JaccuseTable'
        '400':
          $ref: '#/components/responses/BAD_REQUEST'
        '401':
          $ref: '#/components/responses/UNAUTHORIZED'
        '403':
          $ref: '#/components/responses/FORBIDDEN'
        '404':
          $ref: '#/components/responses/NOT_FOUND'
        '409':
          $ref: '#/components/responses/CONFLICT'
        '413':
          $ref: '#/components/responses/REQUEST_ENTITY_TOO_LARGE'
        '422':
          $ref: '#/components/responses/UNPROCESSABLE_ENTITY'
        '429':
          $ref: '#/components/responses/TOO_MANY_REQUESTS'
        '503':
          $ref: '#/components/responses/SERVICE_UNAVAILABLE'
      requestBody:
        content:
          application/json:
            schema:
              $ref: '#/components/schemas/JaccusePauseClockCommandInput'
            example: {}
      tags:
      - J'Accuse!
      summary: Stop the countdown where it is.
      description: Clerk only.
      operationId: jaccuse_pause_clock
      security:
      - token: []
      - cookie: []
      parameters:
      - $ref: '#/components/parameters/IdempotencyKey'
    parameters:
    - in: path
      name: code
      required: true
      schema:
        type: string
        description: Case and spaces don't matter.
        examples:
        - K7MXA3
  /api/v1/tables/{code}/jaccuse/resume-clock:
    post:
      responses:
        '200':
          description: OK
          content:
            application/json:
              schema:
                $ref: '#/components/schemas/JaccuseTable'
        '400':
          $ref: '#/components/responses/BAD_REQUEST'
        '401':
          $ref: '#/components/responses/UNAUTHORIZED'
        '403':
          $ref: '#/components/responses/FORBIDDEN'
        '404':
          $ref: '#/components/responses/NOT_FOUND'
        '409':
          $ref: '#/components/responses/CONFLICT'
        '413':
          $ref: '#/components/responses/REQUEST_ENTITY_TOO_LARGE'
        '422':
          $ref: '#/components/responses/UNPROCESSABLE_ENTITY'
        '429':
          $ref: '#/components/responses/TOO_MANY_REQUESTS'
        '503':
          $ref: '#/components/responses/SERVICE_UNAVAILABLE'
      requestBody:
        content:
          application/json:
            schema:
              $ref: '#/components/schemas/JaccuseResumeClockCommandInput'
            example: {}
      tags:
      - J'Accuse!
      summary: Start a paused countdown again.
      description: Clerk only.
      operationId: jaccuse_resume_clock
      security:
      - token: []
      - cookie: []
      parameters:
      - $ref: '#/components/parameters/IdempotencyKey'
    parameters:
    - in: path
      name: code
      required: true
      schema:
        type: string
        description: Case and spaces don't matter.
        examples:
        - K7MXA3
  /api/v1/tables/{code}/jaccuse/extend-clock:
    post:
      responses:
        '200':
          description: OK
          content:
            application/json:
              schema:
                $ref: '#/components/schemas/JaccuseTable'
        '400':
          $ref: '#/components/responses/BAD_REQUEST'
        '401':
          $ref: '#/components/responses/UNAUTHORIZED'
        '403':
          $ref: '#/components/responses/FORBIDDEN'
        '404':
          $ref: '#/components/responses/NOT_FOUND'
        '409':
          $ref: '#/components/responses/CONFLICT'
        '413':
          $ref: '#/components/responses/REQUEST_ENTITY_TOO_LARGE'
        '422':
          $ref: '#/components/responses/UNPROCESSABLE_ENTITY'
        '429':
          $ref: '#/components/responses/TOO_MANY_REQUESTS'
        '503':
          $ref: '#/components/responses/SERVICE_UNAVAILABLE'
      requestBody:
        content:
          application/json:
            schema:
              $ref: '#/components/schemas/JaccuseExtendClockCommandInput'
            example:
              seconds: 30
      tags:
      - J'Accuse!
      summary: Add time to the countdown.
      description: Clerk only.
      operationId: jaccuse_extend_clock
      security:
      - token: []
      - cookie: []
      parameters:
      - $ref: '#/components/parameters/IdempotencyKey'
    parameters:
    - in: path
      name: code
      required: true
      schema:
        type: string
        description: Case and spaces don't matter.
        examples:
        - K7MXA3
  /api/v1/tables/{code}/witch-trial/set-row:
    post:
      responses:
        '200':
          description: OK
          content:
            application/json:
              schema:
                $ref: '#/components/schemas/WitchTrialTable'
        '400':
          $ref: '#/components/responses/BAD_REQUEST'
        '401':
          $ref: '#/components/responses/UNAUTHORIZED'
        '403':
          $ref: '#/components/responses/FORBIDDEN'
        '404':
          $ref: '#/components/responses/NOT_FOUND'
        '409':
          $ref: '#/components/responses/CONFLICT'
        '413':
          $ref: '#/components/responses/REQUEST_ENTITY_TOO_LARGE'
        '422':
          $ref: '#/components/responses/UNPROCESSABLE_ENTITY'
        '429':
          $ref: '#/components/responses/TOO_MANY_REQUESTS'
        '503':
          $ref: '#/components/responses/SERVICE_UNAVAILABLE'
      requestBody:
        content:
          application/json:
            schema:
              $ref: '#/components/schemas/WitchTrialSetRowCommandInput'
            example:
              witnesses:
              - role: accuser
                status: 2
                name: Tabitha Wrenfield
                arrival: 0
                text: Faints whenever the gallery is full.
              - role: accuser
                status: 2
                name: Noll Pickering
                arrival: null
                text: Saw it all from the tavern floor.
              - role: suspect
                status: 5
                name: Captain Asa Brandreth
                arrival: null
                text: His ship alone came home through the storm.
              - role: suspect
                status: 4
                name: Widow Averil Stroud
                arrival: 3
                text: Holds the deed to the only sweet well.
      tags:
      - 'Lawyer Up: Witch Trial'
      summary: 'Box cards: enter the four Key Witnesses. Later in the game, it takes up a row that was kept on the table.'
      operationId: witch_trial_set_row
      security:
      - token: []
      - cookie: []
      parameters:
      - $ref: '#/components/parameters/IdempotencyKey'
    parameters:
    - in: path
      name: code
      required: true
      schema:
        type: string
        description: Case and spaces don't matter.
        examples:
        - K7MXA3
  /api/v1/tables/{code}/witch-trial/add-witness:
    post:
      responses:
        '200':
          description: OK
          content:
            application/json:
              schema:
                $ref: '#/components/schemas/WitchTrialTable'
        '400':
          $ref: '#/components/responses/BAD_REQUEST'
        '401':
          $ref: '#/components/responses/UNAUTHORIZED'
        '403':
          $ref: '#/components/responses/FORBIDDEN'
        '404':
          $ref: '#/components/responses/NOT_FOUND'
        '409':
          $ref: '#/components/responses/CONFLICT'
        '413':
          $ref: '#/components/responses/REQUEST_ENTITY_TOO_LARGE'
        '422':
          $ref: '#/components/responses/UNPROCESSABLE_ENTITY'
        '429':
          $ref: '#/components/responses/TOO_MANY_REQUESTS'
        '503':
          $ref: '#/components/responses/SERVICE_UNAVAILABLE'
      requestBody:
        content:
          application/json:
            schema:
              $ref: '#/components/schemas/WitchTrialAddWitnessCommandInput'
            example:
              role: suspect
              status: 3
      tags:
      - 'Lawyer Up: Witch Trial'
      summary: 'Box cards: the holder of the Judge''s favor drew two witnesses and kept this one.'
      operationId: witch_trial_add_witness
      security:
      - token: []
      - cookie: []
      parameters:
      - $ref: '#/components/parameters/IdempotencyKey'
    parameters:
    - in: path
      name: code
      required: true
      schema:
        type: string
        description: Case and spaces don't matter.
        examples:
        - K7MXA3
  /api/v1/tables/{code}/witch-trial/keep-witness:
    post:
      responses:
        '200':
          description: OK
          content:
            application/json:
              schema:
                $ref: '#/components/schemas/WitchTrialTable'
        '400':
          $ref: '#/components/responses/BAD_REQUEST'
        '401':
          $ref: '#/components/responses/UNAUTHORIZED'
        '403':
          $ref: '#/components/responses/FORBIDDEN'
        '404':
          $ref: '#/components/responses/NOT_FOUND'
        '409':
          $ref: '#/components/responses/CONFLICT'
        '413':
          $ref: '#/components/responses/REQUEST_ENTITY_TOO_LARGE'
        '422':
          $ref: '#/components/responses/UNPROCESSABLE_ENTITY'
        '429':
          $ref: '#/components/responses/TOO_MANY_REQUESTS'
        '503':
          $ref: '#/components/responses/SERVICE_UNAVAILABLE'
      requestBody:
        content:
          application/json:
            schema:
              $ref: '#/components/schemas/WitchTrialKeepWitnessCommandInput'
            example:
              index: 0
      tags:
      - 'Lawyer Up: Witch Trial'
      summary: 'App cards: keep one of the two witnesses drawn. The other goes under the deck.'
      operationId: witch_trial_keep_witness
      security:
      - token: []
      - cookie: []
      parameters:
      - $ref: '#/components/parameters/IdempotencyKey'
    parameters:
    - in: path
      name: code
      required: true
      schema:
        type: string
        description: Case and spaces don't matter.
        examples:
        - K7MXA3
  /api/v1/tables/{code}/witch-trial/call-witness:
    post:
      responses:
        '200':
          description: OK
          content:
            application/json:
              schema:
                $ref: '#/components/schemas/WitchTrialTable'
        '400':
          $ref: '#/components/responses/BAD_REQUEST'
        '401':
          $ref: '#/components/responses/UNAUTHORIZED'
        '403':
          $ref: '#/components/responses/FORBIDDEN'
        '404':
          $ref: '#/components/responses/NOT_FOUND'
        '409':
          $ref: '#/components/responses/CONFLICT'
        '413':
          $ref: '#/components/responses/REQUEST_ENTITY_TOO_LARGE'
        '422':
          $ref: '#/components/responses/UNPROCESSABLE_ENTITY'
        '429':
          $ref: '#/components/responses/TOO_MANY_REQUESTS'
        '503':
          $ref: '#/components/responses/SERVICE_UNAVAILABLE'
      requestBody:
        content:
          application/json:
            schema:
              $ref: '#/components/schemas/WitchTrialCallWitnessCommandInput'
            example:
              skip: 0
      tags:
      - 'Lawyer Up: Witch Trial'
      summary: The holder of the Judge's favor calls the front witness, or pays to call one further back.
      operationId: witch_trial_call_witness
      security:
      - token: []
      - cookie: []
      parameters:
      - $ref: '#/components/parameters/IdempotencyKey'
    parameters:
    - in: path
      name: code
      required: true
      schema:
        type: string
        description: Case and spaces don't matter.
        examples:
        - K7MXA3
  /api/v1/tables/{code}/witch-trial/set-influence:
    post:
      responses:
        '200':
          description: OK
          content:
            application/json:
              schema:
                $ref: '#/components/schemas/WitchTrialTable'
        '400':
          $ref: '#/components/responses/BAD_REQUEST'
        '401':
          $ref: '#/components/responses/UNAUTHORIZED'
        '403':
          $ref: '#/components/responses/FORBIDDEN'
        '404':
          $ref: '#/components/responses/NOT_FOUND'
        '409':
          $ref: '#/components/responses/CONFLICT'
        '413':
          $ref: '#/components/responses/REQUEST_ENTITY_TOO_LARGE'
        '422':
          $ref: '#/components/responses/UNPROCESSABLE_ENTITY'
        '429':
          $ref: '#/components/responses/TOO_MANY_REQUESTS'
        '503':
          $ref: '#/components/responses/SERVICE_UNAVAILABLE'
      requestBody:
        content:
          application/json:
            schema:
              $ref: '#/components/schemas/WitchTrialSetInfluenceCommandInput'
            example:
              amount: 7
      tags:
      - 'Lawyer Up: Witch Trial'
      summary: Set the acting seat's Influence dial.
      operationId: witch_trial_set_influence
      security:
      - token: []
      - cookie: []
      parameters:
      - $ref: '#/components/parameters/IdempotencyKey'
    parameters:
    - in: path
      name: code
      required: true
      schema:
        type: string
        description: Case and spaces don't matter.
        examples:
        - K7MXA3
  /api/v1/tables/{code}/witch-trial/end-examination:
    post:
      responses:
        '200':
          description: OK
          content:
            application/json:
              schema:
                $ref: '#/components/schemas/WitchTrialTable'
        '400':
          $ref: '#/components/responses/BAD_REQUEST'
        '401':
          $ref: '#/components/responses/UNAUTHORIZED'
        '403':
          $ref: '#/components/responses/FORBIDDEN'
        '404':
          $ref: '#/components/responses/NOT_FOUND'
        '409':
          $ref: '#/components/responses/CONFLICT'
        '413':
          $ref: '#/components/responses/REQUEST_ENTITY_TOO_LARGE'
        '422':
          $ref: '#/components/responses/UNPROCESSABLE_ENTITY'
        '429':
          $ref: '#/components/responses/TOO_MANY_REQUESTS'
        '503':
          $ref: '#/components/responses/SERVICE_UNAVAILABLE'
      requestBody:
        content:
          application/json:
            schema:
              $ref: '#/components/schemas/WitchTrialEndExaminationCommandInput'
            example:
              winner: 0
              influence: 6
      tags:
      - 'Lawyer Up: Witch Trial'
      summary: Say who won the called witness.
      operationId: witch_trial_end_examination
      security:
      - token: []
      - cookie: []
      parameters:
      - $ref: '#/components/parameters/IdempotencyKey'
    parameters:
    - in: path
      name: code
      required: true
      schema:
        type: string
        description: Case and spaces don't matter.
        examples:
        - K7MXA3
  /api/v1/tables/{code}/witch-trial/adjust-influence:
    post:
      responses:
        '200':
          description: OK
          content:
            application/json:
              schema:
                $ref: '#/components/schemas/WitchTrialTable'
        '400':
          $ref: '#/components/responses/BAD_REQUEST'
        '401':
          $ref: '#/components/responses/UNAUTHORIZED'
        '403':
          $ref: '#/components/responses/FORBIDDEN'
        '404':
          $ref: '#/components/responses/NOT_FOUND'
        '409':
          $ref: '#/components/responses/CONFLICT'
        '413':
          $ref: '#/components/responses/REQUEST_ENTITY_TOO_LARGE'
        '422':
          $ref: '#/components/responses/UNPROCESSABLE_ENTITY'
        '429':
          $ref: '#/components/responses/TOO_MANY_REQUESTS'
        '503':
          $ref: '#/components/responses/SERVICE_UNAVAILABLE'
      requestBody:
        content:
          application/json:
            schema:
              $ref: '#/components/schemas/WitchTrialAdjustInfluenceCommandInput'
            example:
              change: 2
      tags:
      - 'Lawyer Up: Witch Trial'
      summary: Change the Influence left to spend, as a card's effect says.
      operationId: witch_trial_adjust_influence
      security:
      - token: []
      - cookie: []
      parameters:
      - $ref: '#/components/parameters/IdempotencyKey'
    parameters:
    - in: path
      name: code
      required: true
      schema:
        type: string
        description: Case and spaces don't matter.
        examples:
        - K7MXA3
  /api/v1/tables/{code}/witch-trial/sway:
    post:
      responses:
        '200':
          description: OK
          content:
            application/json:
              schema:
                $ref: '#/components/schemas/WitchTrialTable'
        '400':
          $ref: '#/components/responses/BAD_REQUEST'
        '401':
          $ref: '#/components/responses/UNAUTHORIZED'
        '403':
          $ref: '#/components/responses/FORBIDDEN'
        '404':
          $ref: '#/components/responses/NOT_FOUND'
        '409':
          $ref: '#/components/responses/CONFLICT'
        '413':
          $ref: '#/components/responses/REQUEST_ENTITY_TOO_LARGE'
        '422':
          $ref: '#/components/responses/UNPROCESSABLE_ENTITY'
        '429':
          $ref: '#/components/responses/TOO_MANY_REQUESTS'
        '503':
          $ref: '#/components/responses/SERVICE_UNAVAILABLE'
      requestBody:
        content:
          application/json:
            schema:
              $ref: '#/components/schemas/WitchTrialSwayCommandInput'
            example:
              bias: 0
              target: 1
      tags:
      - 'Lawyer Up: Witch Trial'
      summary: The winner moves one Bias token onto a witness, and pays that witness's Status in Influence.
      operationId: witch_trial_sway
      security:
      - token: []
      - cookie: []
      parameters:
      - $ref: '#/components/parameters/IdempotencyKey'
    parameters:
    - in: path
      name: code
      required: true
      schema:
        type: string
        description: Case and spaces don't matter.
        examples:
        - K7MXA3
  /api/v1/tables/{code}/witch-trial/move-bias:
    post:
      responses:
        '200':
          description: OK
          content:
            application/json:
              schema:
                $ref: '#/components/schemas/WitchTrialTable'
        '400':
          $ref: '#/components/responses/BAD_REQUEST'
        '401':
          $ref: '#/components/responses/UNAUTHORIZED'
        '403':
          $ref: '#/components/responses/FORBIDDEN'
        '404':
          $ref: '#/components/responses/NOT_FOUND'
        '409':
          $ref: '#/components/responses/CONFLICT'
        '413':
          $ref: '#/components/responses/REQUEST_ENTITY_TOO_LARGE'
        '422':
          $ref: '#/components/responses/UNPROCESSABLE_ENTITY'
        '429':
          $ref: '#/components/responses/TOO_MANY_REQUESTS'
        '503':
          $ref: '#/components/responses/SERVICE_UNAVAILABLE'
      requestBody:
        content:
          application/json:
            schema:
              $ref: '#/components/schemas/WitchTrialMoveBiasCommandInput'
            example:
              bias: 0
              target: 1
      tags:
      - 'Lawyer Up: Witch Trial'
      summary: Move one Bias token for free, as a card's effect says.
      operationId: witch_trial_move_bias
      security:
      - token: []
      - cookie: []
      parameters:
      - $ref: '#/components/parameters/IdempotencyKey'
    parameters:
    - in: path
      name: code
      required: true
      schema:
        type: string
        description: Case and spaces don't matter.
        examples:
        - K7MXA3
  /api/v1/tables/{code}/witch-trial/resolve-witness:
    post:
      responses:
        '200':
          description: OK
          content:
            application/json:
              schema:
                $ref: '#/components/schemas/WitchTrialTable'
        '400':
          $ref: '#/components/responses/BAD_REQUEST'
        '401':
          $ref: '#/components/responses/UNAUTHORIZED'
        '403':
          $ref: '#/components/responses/FORBIDDEN'
        '404':
          $ref: '#/components/responses/NOT_FOUND'
        '409':
          $ref: '#/components/responses/CONFLICT'
        '413':
          $ref: '#/components/responses/REQUEST_ENTITY_TOO_LARGE'
        '422':
          $ref: '#/components/responses/UNPROCESSABLE_ENTITY'
        '429':
          $ref: '#/components/responses/TOO_MANY_REQUESTS'
        '503':
          $ref: '#/components/responses/SERVICE_UNAVAILABLE'
      requestBody:
        content:
          application/json:
            schema:
              $ref: '#/components/schemas/WitchTrialResolveWitnessCommandInput'
            example: {}
      tags:
      - 'Lawyer Up: Witch Trial'
      summary: Stop swaying. The called witness is executed at four or more Bias, and otherwise claimed by the winner.
      operationId: witch_trial_resolve_witness
      security:
      - token: []
      - cookie: []
      parameters:
      - $ref: '#/components/parameters/IdempotencyKey'
    parameters:
    - in: path
      name: code
      required: true
      schema:
        type: string
        description: Case and spaces don't matter.
        examples:
        - K7MXA3
  /api/v1/tables/{code}/witch-trial/record-witness:
    post:
      responses:
        '200':
          description: OK
          content:
            application/json:
              schema:
                $ref: '#/components/schemas/WitchTrialTable'
        '400':
          $ref: '#/components/responses/BAD_REQUEST'
        '401':
          $ref: '#/components/responses/UNAUTHORIZED'
        '403':
          $ref: '#/components/responses/FORBIDDEN'
        '404':
          $ref: '#/components/responses/NOT_FOUND'
        '409':
          $ref: '#/components/responses/CONFLICT'
        '413':
          $ref: '#/components/responses/REQUEST_ENTITY_TOO_LARGE'
        '422':
          $ref: '#/components/responses/UNPROCESSABLE_ENTITY'
        '429':
          $ref: '#/components/responses/TOO_MANY_REQUESTS'
        '503':
          $ref: '#/components/responses/SERVICE_UNAVAILABLE'
      requestBody:
        content:
          application/json:
            schema:
              $ref: '#/components/schemas/WitchTrialRecordWitnessCommandInput'
            example:
              winner: 1
              executed: false
              skip: 0
      tags:
      - 'Lawyer Up: Witch Trial'
      summary: 'Box cards: a whole witness, played out on the table. It needs no `set-row`.'
      operationId: witch_trial_record_witness
      security:
      - token: []
      - cookie: []
      parameters:
      - $ref: '#/components/parameters/IdempotencyKey'
    parameters:
    - in: path
      name: code
      required: true
      schema:
        type: string
        description: Case and spaces don't matter.
        examples:
        - K7MXA3
  /api/v1/tables/{code}/witch-trial/give-favor:
    post:
      responses:
        '200':
          description: OK
          content:
            application/json:
              schema:
                $ref: '#/components/schemas/WitchTrialTable'
        '400':
          $ref: '#/components/responses/BAD_REQUEST'
        '401':
          $ref: '#/components/responses/UNAUTHORIZED'
        '403':
          $ref: '#/components/responses/FORBIDDEN'
        '404':
          $ref: '#/components/responses/NOT_FOUND'
        '409':
          $ref: '#/components/responses/CONFLICT'
        '413':
          $ref: '#/components/responses/REQUEST_ENTITY_TOO_LARGE'
        '422':
          $ref: '#/components/responses/UNPROCESSABLE_ENTITY'
        '429':
          $ref: '#/components/responses/TOO_MANY_REQUESTS'
        '503':
          $ref: '#/components/responses/SERVICE_UNAVAILABLE'
      requestBody:
        content:
          application/json:
            schema:
              $ref: '#/components/schemas/WitchTrialGiveFavorCommandInput'
            example:
              to: 1
      tags:
      - 'Lawyer Up: Witch Trial'
      summary: The Judge's favor changes hands.
      operationId: witch_trial_give_favor
      security:
      - token: []
      - cookie: []
      parameters:
      - $ref: '#/components/parameters/IdempotencyKey'
    parameters:
    - in: path
      name: code
      required: true
      schema:
        type: string
        description: Case and spaces don't matter.
        examples:
        - K7MXA3
  /api/v1/tables/{code}/witch-trial/draw-cards:
    post:
      responses:
        '200':
          description: OK
          content:
            application/json:
              schema:
                $ref: '#/components/schemas/WitchTrialTable'
        '400':
          $ref: '#/components/responses/BAD_REQUEST'
        '401':
          $ref: '#/components/responses/UNAUTHORIZED'
        '403':
          $ref: '#/components/responses/FORBIDDEN'
        '404':
          $ref: '#/components/responses/NOT_FOUND'
        '409':
          $ref: '#/components/responses/CONFLICT'
        '413':
          $ref: '#/components/responses/REQUEST_ENTITY_TOO_LARGE'
        '422':
          $ref: '#/components/responses/UNPROCESSABLE_ENTITY'
        '429':
          $ref: '#/components/responses/TOO_MANY_REQUESTS'
        '503':
          $ref: '#/components/responses/SERVICE_UNAVAILABLE'
      requestBody:
        content:
          application/json:
            schema:
              $ref: '#/components/schemas/WitchTrialDrawCardsCommandInput'
            example:
              count: 5
      tags:
      - 'Lawyer Up: Witch Trial'
      summary: The Prosecution has to draw. If its deck is too short, the Defense wins.
      operationId: witch_trial_draw_cards
      security:
      - token: []
      - cookie: []
      parameters:
      - $ref: '#/components/parameters/IdempotencyKey'
    parameters:
    - in: path
      name: code
      required: true
      schema:
        type: string
        description: Case and spaces don't matter.
        examples:
        - K7MXA3
  /api/v1/tables/{code}/witch-trial/recount-deck:
    post:
      responses:
        '200':
          description: OK
          content:
            application/json:
              schema:
                $ref: '#/components/schemas/WitchTrialTable'
        '400':
          $ref: '#/components/responses/BAD_REQUEST'
        '401':
          $ref: '#/components/responses/UNAUTHORIZED'
        '403':
          $ref: '#/components/responses/FORBIDDEN'
        '404':
          $ref: '#/components/responses/NOT_FOUND'
        '409':
          $ref: '#/components/responses/CONFLICT'
        '413':
          $ref: '#/components/responses/REQUEST_ENTITY_TOO_LARGE'
        '422':
          $ref: '#/components/responses/UNPROCESSABLE_ENTITY'
        '429':
          $ref: '#/components/responses/TOO_MANY_REQUESTS'
        '503':
          $ref: '#/components/responses/SERVICE_UNAVAILABLE'
      requestBody:
        content:
          application/json:
            schema:
              $ref: '#/components/schemas/WitchTrialRecountDeckCommandInput'
            example:
              count: 30
      tags:
      - 'Lawyer Up: Witch Trial'
      summary: Say how many cards the Prosecution's deck really holds.
      operationId: witch_trial_recount_deck
      security:
      - token: []
      - cookie: []
      parameters:
      - $ref: '#/components/parameters/IdempotencyKey'
    parameters:
    - in: path
      name: code
      required: true
      schema:
        type: string
        description: Case and spaces don't matter.
        examples:
        - K7MXA3
  /api/v1/tables/{code}/witch-trial/cannot-draw:
    post:
      responses:
        '200':
          description: OK
          content:
            application/json:
              schema:
                $ref: '#/components/schemas/WitchTrialTable'
        '400':
          $ref: '#/components/responses/BAD_REQUEST'
        '401':
          $ref: '#/components/responses/UNAUTHORIZED'
        '403':
          $ref: '#/components/responses/FORBIDDEN'
        '404':
          $ref: '#/components/responses/NOT_FOUND'
        '409':
          $ref: '#/components/responses/CONFLICT'
        '413':
          $ref: '#/components/responses/REQUEST_ENTITY_TOO_LARGE'
        '422':
          $ref: '#/components/responses/UNPROCESSABLE_ENTITY'
        '429':
          $ref: '#/components/responses/TOO_MANY_REQUESTS'
        '503':
          $ref: '#/components/responses/SERVICE_UNAVAILABLE'
      requestBody:
        content:
          application/json:
            schema:
              $ref: '#/components/schemas/WitchTrialCannotDrawCommandInput'
            example: {}
      tags:
      - 'Lawyer Up: Witch Trial'
      summary: The Prosecution has to draw from an empty deck, so the Defense wins. The app's own count isn't consulted.
      operationId: witch_trial_cannot_draw
      security:
      - token: []
      - cookie: []
      parameters:
      - $ref: '#/components/parameters/IdempotencyKey'
    parameters:
    - in: path
      name: code
      required: true
      schema:
        type: string
        description: Case and spaces don't matter.
        examples:
        - K7MXA3
  /api/v1/verdict-books:
    post:
      parameters:
      - in: query
        name: columns
        description: 'The file''s columns in order, as `case,-,award`: `-` leaves one out. Each is one of case, award, appeal_cost,
          claim, level, title, facts, outcome, effect, winner.'
        schema:
          type:
          - string
          - 'null'
          minLength: 0
          maxLength: 3000
        required: false
      - in: query
        name: encoding
        description: A text file's encoding, such as `cp1251`.
        schema:
          type:
          - string
          - 'null'
          minLength: 0
          maxLength: 40
        required: false
      - in: query
        name: unit
        description: 'What figures with no unit of their own are in: dollars, thousands or millions, or `award:thousands`
          for one field.'
        schema:
          type:
          - string
          - 'null'
          minLength: 0
          maxLength: 100
        required: false
      - in: query
        name: name
        schema:
          type:
          - string
          - 'null'
          minLength: 0
          maxLength: 60
        required: false
      - $ref: '#/components/parameters/Passphrase'
      responses:
        '201':
          description: Created
          content:
            application/json:
              schema:
                $ref: '#/components/schemas/NewBook'
        '400':
          $ref: '#/components/responses/BAD_REQUEST'
        '401':
          $ref: '#/components/responses/UNAUTHORIZED'
        '403':
          $ref: '#/components/responses/FORBIDDEN'
        '404':
          $ref: '#/components/responses/NOT_FOUND'
        '409':
          $ref: '#/components/responses/CONFLICT'
        '413':
          $ref: '#/components/responses/REQUEST_ENTITY_TOO_LARGE'
        '414':
          $ref: '#/components/responses/REQUEST_URI_TOO_LONG'
        '422':
          $ref: '#/components/responses/UNPROCESSABLE_ENTITY'
        '429':
          $ref: '#/components/responses/TOO_MANY_REQUESTS'
        '503':
          $ref: '#/components/responses/SERVICE_UNAVAILABLE'
      summary: Make a book from a file. Its token is needed to edit it.
      description: 'What is ambiguous or contradictory is 422, with the row, the column and the cause, and nothing is imported.

        `columns`, `unit` and `encoding` settle what the file leaves unclear.'
      tags:
      - Verdict Books
      security: []
      requestBody:
        required: true
        description: A CSV, TSV or text file of up to 5 MB, or a workbook or an export of up to 40 MB. Its contents tell which,
          whatever the Content-Type.
        content:
          text/csv:
            schema:
              type: string
            example: 'case,award

              41,85000

              42,0

              '
          application/octet-stream:
            schema:
              type: string
              format: binary
          multipart/form-data:
            schema:
              type: object
              properties:
                file:
                  type: string
                  format: binary
      operationId: import_book
  /api/v1/verdict-books/preview:
    post:
      parameters:
      - in: query
        name: columns
        description: 'The file''s columns in order, as `case,-,award`: `-` leaves one out. Each is one of case, award, appeal_cost,
          claim, level, title, facts, outcome, effect, winner.'
        schema:
          type:
          - string
          - 'null'
          minLength: 0
          maxLength: 3000
        required: false
      - in: query
        name: encoding
        description: A text file's encoding, such as `cp1251`.
        schema:
          type:
          - string
          - 'null'
          minLength: 0
          maxLength: 40
        required: false
      - in: query
        name: unit
        description: 'What figures with no unit of their own are in: dollars, thousands or millions, or `award:thousands`
          for one field.'
        schema:
          type:
          - string
          - 'null'
          minLength: 0
          maxLength: 100
        required: false
      - in: query
        name: ask
        description: Where the file is unclear, reply with its columns and a `question` in place of a 422.
        schema:
          type: boolean
          default: false
        required: false
      responses:
        '200':
          description: OK
          content:
            application/json:
              schema:
                $ref: '#/components/schemas/Preview'
        '400':
          $ref: '#/components/responses/BAD_REQUEST'
        '403':
          $ref: '#/components/responses/FORBIDDEN'
        '404':
          $ref: '#/components/responses/NOT_FOUND'
        '409':
          $ref: '#/components/responses/CONFLICT'
        '413':
          $ref: '#/components/responses/REQUEST_ENTITY_TOO_LARGE'
        '414':
          $ref: '#/components/responses/REQUEST_URI_TOO_LONG'
        '422':
          $ref: '#/components/responses/UNPROCESSABLE_ENTITY'
        '429':
          $ref: '#/components/responses/TOO_MANY_REQUESTS'
        '503':
          $ref: '#/components/responses/SERVICE_UNAVAILABLE'
      summary: See what an import would understand of a file. Nothing is kept.
      tags:
      - Verdict Books
      security: []
      requestBody:
        required: true
        description: A CSV, TSV or text file of up to 5 MB, or a workbook or an export of up to 40 MB. Its contents tell which,
          whatever the Content-Type.
        content:
          text/csv:
            schema:
              type: string
            example: 'case,award

              41,85000

              42,0

              '
          application/octet-stream:
            schema:
              type: string
              format: binary
          multipart/form-data:
            schema:
              type: object
              properties:
                file:
                  type: string
                  format: binary
      operationId: preview_book
  /api/v1/verdict-books/template:
    get:
      responses:
        '200':
          description: OK
          content:
            text/csv:
              schema:
                type: string
        '404':
          $ref: '#/components/responses/NOT_FOUND'
        '422':
          $ref: '#/components/responses/UNPROCESSABLE_ENTITY'
        '429':
          $ref: '#/components/responses/TOO_MANY_REQUESTS'
        '503':
          $ref: '#/components/responses/SERVICE_UNAVAILABLE'
      summary: A file to fill in.
      tags:
      - Verdict Books
      security: []
      operationId: read_book_template
  /api/v1/verdict-books/blank:
    post:
      responses:
        '201':
          description: Created
          content:
            application/json:
              schema:
                $ref: '#/components/schemas/NewBook'
        '400':
          $ref: '#/components/responses/BAD_REQUEST'
        '401':
          $ref: '#/components/responses/UNAUTHORIZED'
        '403':
          $ref: '#/components/responses/FORBIDDEN'
        '404':
          $ref: '#/components/responses/NOT_FOUND'
        '409':
          $ref: '#/components/responses/CONFLICT'
        '413':
          $ref: '#/components/responses/REQUEST_ENTITY_TOO_LARGE'
        '422':
          $ref: '#/components/responses/UNPROCESSABLE_ENTITY'
        '429':
          $ref: '#/components/responses/TOO_MANY_REQUESTS'
        '503':
          $ref: '#/components/responses/SERVICE_UNAVAILABLE'
      requestBody:
        content:
          application/json:
            schema:
              $ref: '#/components/schemas/BlindJusticeBookNameInput'
            example:
              name: Our box
      summary: Make a book with no cases yet.
      tags:
      - Verdict Books
      security: []
      operationId: create_blank_book
      parameters:
      - $ref: '#/components/parameters/Passphrase'
  /api/v1/verdict-books/{book_id}/copy:
    post:
      responses:
        '201':
          description: Created
          content:
            application/json:
              schema:
                $ref: '#/components/schemas/NewBook'
        '400':
          $ref: '#/components/responses/BAD_REQUEST'
        '401':
          $ref: '#/components/responses/UNAUTHORIZED'
        '403':
          $ref: '#/components/responses/FORBIDDEN'
        '404':
          $ref: '#/components/responses/NOT_FOUND'
        '409':
          $ref: '#/components/responses/CONFLICT'
        '413':
          $ref: '#/components/responses/REQUEST_ENTITY_TOO_LARGE'
        '422':
          $ref: '#/components/responses/UNPROCESSABLE_ENTITY'
        '429':
          $ref: '#/components/responses/TOO_MANY_REQUESTS'
        '503':
          $ref: '#/components/responses/SERVICE_UNAVAILABLE'
      requestBody:
        content:
          application/json:
            schema:
              $ref: '#/components/schemas/BlindJusticeBookNameInput'
            example:
              name: Our copy
      summary: Make a copy that you can edit.
      tags:
      - Verdict Books
      security: []
      operationId: copy_book
      parameters:
      - $ref: '#/components/parameters/Passphrase'
    parameters:
    - in: path
      name: book_id
      required: true
      schema:
        type: string
        minLength: 1
  /api/v1/tables/{code}/verdict-book:
    post:
      responses:
        '201':
          description: Created
          content:
            application/json:
              schema:
                $ref: '#/components/schemas/NewBook'
        '400':
          $ref: '#/components/responses/BAD_REQUEST'
        '401':
          $ref: '#/components/responses/UNAUTHORIZED'
        '403':
          $ref: '#/components/responses/FORBIDDEN'
        '404':
          $ref: '#/components/responses/NOT_FOUND'
        '409':
          $ref: '#/components/responses/CONFLICT'
        '413':
          $ref: '#/components/responses/REQUEST_ENTITY_TOO_LARGE'
        '422':
          $ref: '#/components/responses/UNPROCESSABLE_ENTITY'
        '429':
          $ref: '#/components/responses/TOO_MANY_REQUESTS'
        '503':
          $ref: '#/components/responses/SERVICE_UNAVAILABLE'
      requestBody:
        content:
          application/json:
            schema:
              $ref: '#/components/schemas/BlindJusticeBookNameInput'
            example:
              name: Our box
      summary: 'Make the next game''s book: this table''s, with what it has learned. Clerk only.'
      description: A copy opens every verdict, so the journal tells the table of one that is made during play.
      tags:
      - Verdict Books
      operationId: keep_table_book
      security:
      - token: []
      - cookie: []
      parameters:
      - $ref: '#/components/parameters/Passphrase'
      - $ref: '#/components/parameters/IdempotencyKey'
    parameters:
    - in: path
      name: code
      required: true
      schema:
        type: string
        description: Case and spaces don't matter.
        examples:
        - K7MXA3
  /api/v1/verdict-books/{book_id}:
    get:
      responses:
        '200':
          description: OK
          content:
            application/json:
              schema:
                $ref: '#/components/schemas/About'
        '404':
          $ref: '#/components/responses/NOT_FOUND'
        '422':
          $ref: '#/components/responses/UNPROCESSABLE_ENTITY'
        '429':
          $ref: '#/components/responses/TOO_MANY_REQUESTS'
        '503':
          $ref: '#/components/responses/SERVICE_UNAVAILABLE'
      summary: A book's name and size. The built-in books' ids are `starter` and, for its second edition, `starter-2`.
      tags:
      - Verdict Books
      security: []
      operationId: read_book_cover
    parameters:
    - in: path
      name: book_id
      required: true
      schema:
        type: string
        minLength: 1
    delete:
      responses:
        '204':
          description: No Content
        '400':
          $ref: '#/components/responses/BAD_REQUEST'
        '401':
          $ref: '#/components/responses/UNAUTHORIZED'
        '403':
          $ref: '#/components/responses/FORBIDDEN'
        '404':
          $ref: '#/components/responses/NOT_FOUND'
        '409':
          $ref: '#/components/responses/CONFLICT'
        '413':
          $ref: '#/components/responses/REQUEST_ENTITY_TOO_LARGE'
        '422':
          $ref: '#/components/responses/UNPROCESSABLE_ENTITY'
        '429':
          $ref: '#/components/responses/TOO_MANY_REQUESTS'
        '503':
          $ref: '#/components/responses/SERVICE_UNAVAILABLE'
      summary: Delete a book for good. Needs its token, or its club's. Games that have started keep their copy.
      tags:
      - Verdict Books
      operationId: delete_book
      security:
      - token: []
      - cookie: []
  /api/v1/verdict-books/{book_id}/contents:
    get:
      responses:
        '200':
          description: OK
          content:
            application/json:
              schema:
                $ref: '#/components/schemas/BlindJusticeWholeBook'
        '404':
          $ref: '#/components/responses/NOT_FOUND'
        '422':
          $ref: '#/components/responses/UNPROCESSABLE_ENTITY'
        '429':
          $ref: '#/components/responses/TOO_MANY_REQUESTS'
        '503':
          $ref: '#/components/responses/SERVICE_UNAVAILABLE'
      summary: Every case, in order, for reading offline.
      tags:
      - Verdict Books
      security: []
      operationId: read_whole_book
    parameters:
    - in: path
      name: book_id
      required: true
      schema:
        type: string
        minLength: 1
  /api/v1/verdict-books/{book_id}/cases:
    get:
      parameters:
      - in: query
        name: q
        description: A label, or words of the title and facts. Empty lists the book.
        schema:
          type: string
          default: ''
          minLength: 0
          maxLength: 200
        required: false
      - in: query
        name: limit
        schema:
          type: integer
          default: 20
          minimum: 1
          maximum: 20000
        required: false
      responses:
        '200':
          description: OK
          content:
            application/json:
              schema:
                $ref: '#/components/schemas/BlindJusticeFoundCases'
        '404':
          $ref: '#/components/responses/NOT_FOUND'
        '414':
          $ref: '#/components/responses/REQUEST_URI_TOO_LONG'
        '422':
          $ref: '#/components/responses/UNPROCESSABLE_ENTITY'
        '429':
          $ref: '#/components/responses/TOO_MANY_REQUESTS'
        '503':
          $ref: '#/components/responses/SERVICE_UNAVAILABLE'
      summary: Search labels, titles and facts, forgiving typos and accents.
      tags:
      - Verdict Books
      security: []
      operationId: search_book
    parameters:
    - in: path
      name: book_id
      required: true
      schema:
        type: string
        minLength: 1
  /api/v1/verdict-books/{book_id}/cases/{case}:
    get:
      responses:
        '200':
          description: OK
          headers:
            ETag:
              description: This version of the case.
              schema:
                type: string
          content:
            application/json:
              schema:
                $ref: '#/components/schemas/Case'
        '404':
          $ref: '#/components/responses/NOT_FOUND'
        '422':
          $ref: '#/components/responses/UNPROCESSABLE_ENTITY'
        '429':
          $ref: '#/components/responses/TOO_MANY_REQUESTS'
        '503':
          $ref: '#/components/responses/SERVICE_UNAVAILABLE'
      summary: Look up a verdict. `#7`, `007` and `7` are one case.
      tags:
      - Verdict Books
      security: []
      operationId: read_case
    parameters:
    - in: path
      name: book_id
      required: true
      schema:
        type: string
        minLength: 1
    - in: path
      name: case
      required: true
      schema:
        type: string
    put:
      responses:
        '200':
          description: OK
          headers:
            ETag:
              description: This version of the case.
              schema:
                type: string
          content:
            application/json:
              schema:
                $ref: '#/components/schemas/Case'
        '400':
          $ref: '#/components/responses/BAD_REQUEST'
        '401':
          $ref: '#/components/responses/UNAUTHORIZED'
        '403':
          $ref: '#/components/responses/FORBIDDEN'
        '404':
          $ref: '#/components/responses/NOT_FOUND'
        '409':
          $ref: '#/components/responses/CONFLICT'
        '412':
          $ref: '#/components/responses/PRECONDITION_FAILED'
        '413':
          $ref: '#/components/responses/REQUEST_ENTITY_TOO_LARGE'
        '422':
          $ref: '#/components/responses/UNPROCESSABLE_ENTITY'
        '429':
          $ref: '#/components/responses/TOO_MANY_REQUESTS'
        '503':
          $ref: '#/components/responses/SERVICE_UNAVAILABLE'
      requestBody:
        content:
          application/json:
            schema:
              $ref: '#/components/schemas/BlindJusticeCaseDetailsInput'
            example:
              award: 85000
              appeal_cost: 5000
      summary: Add a case, or replace it whole. Needs the book's token, or its club's.
      description: 'With `If-Match` or `If-None-Match: *`, it never overwrites a version that you haven''t seen.'
      tags:
      - Verdict Books
      parameters:
      - in: header
        name: If-Match
        description: Only if the case has this ETag.
        schema:
          type: string
      - in: header
        name: If-None-Match
        description: '`*`: only if it is new.'
        schema:
          type: string
      operationId: put_case
      security:
      - token: []
      - cookie: []
    delete:
      responses:
        '204':
          description: No Content
        '400':
          $ref: '#/components/responses/BAD_REQUEST'
        '401':
          $ref: '#/components/responses/UNAUTHORIZED'
        '403':
          $ref: '#/components/responses/FORBIDDEN'
        '404':
          $ref: '#/components/responses/NOT_FOUND'
        '409':
          $ref: '#/components/responses/CONFLICT'
        '412':
          $ref: '#/components/responses/PRECONDITION_FAILED'
        '413':
          $ref: '#/components/responses/REQUEST_ENTITY_TOO_LARGE'
        '422':
          $ref: '#/components/responses/UNPROCESSABLE_ENTITY'
        '429':
          $ref: '#/components/responses/TOO_MANY_REQUESTS'
        '503':
          $ref: '#/components/responses/SERVICE_UNAVAILABLE'
      summary: Remove a case. Needs the book's token, or its club's.
      tags:
      - Verdict Books
      parameters:
      - in: header
        name: If-Match
        description: Only if the case has this ETag.
        schema:
          type: string
      operationId: delete_case
      security:
      - token: []
      - cookie: []
  /api/v1/verdict-books/{book_id}/export:
    get:
      parameters:
      - in: query
        name: format
        schema:
          type: string
          default: csv
          enum:
          - csv
          - xlsx
        required: false
      responses:
        '200':
          description: OK
          content:
            text/csv:
              schema:
                type: string
            application/vnd.openxmlformats-officedocument.spreadsheetml.sheet:
              schema:
                type: string
                format: binary
        '404':
          $ref: '#/components/responses/NOT_FOUND'
        '413':
          $ref: '#/components/responses/REQUEST_ENTITY_TOO_LARGE'
        '414':
          $ref: '#/components/responses/REQUEST_URI_TOO_LONG'
        '422':
          $ref: '#/components/responses/UNPROCESSABLE_ENTITY'
        '429':
          $ref: '#/components/responses/TOO_MANY_REQUESTS'
        '503':
          $ref: '#/components/responses/SERVICE_UNAVAILABLE'
      summary: The book as CSV or an Excel workbook, which imports back unchanged.
      tags:
      - Verdict Books
      security: []
      operationId: export_book
    parameters:
    - in: path
      name: book_id
      required: true
      schema:
        type: string
        minLength: 1
  /api/v1/verdict-books/{book_id}/awards:
    post:
      responses:
        '200':
          description: OK
          content:
            application/json:
              schema:
                $ref: '#/components/schemas/BlindJusticeAwardsSet'
        '400':
          $ref: '#/components/responses/BAD_REQUEST'
        '401':
          $ref: '#/components/responses/UNAUTHORIZED'
        '403':
          $ref: '#/components/responses/FORBIDDEN'
        '404':
          $ref: '#/components/responses/NOT_FOUND'
        '409':
          $ref: '#/components/responses/CONFLICT'
        '413':
          $ref: '#/components/responses/REQUEST_ENTITY_TOO_LARGE'
        '422':
          $ref: '#/components/responses/UNPROCESSABLE_ENTITY'
        '429':
          $ref: '#/components/responses/TOO_MANY_REQUESTS'
        '503':
          $ref: '#/components/responses/SERVICE_UNAVAILABLE'
      requestBody:
        content:
          application/json:
            schema:
              $ref: '#/components/schemas/BlindJusticeTypedAwardsInput'
            example:
              awards:
              - case: '41'
                award: 85000
      summary: Set many awards at once, keeping their cases' other fields. Needs the book's token, or its club's.
      description: A case whose award is no longer `was` is left alone, and listed in the reply. Sending it twice does no
        harm.
      tags:
      - Verdict Books
      operationId: set_awards
      security:
      - token: []
      - cookie: []
    parameters:
    - in: path
      name: book_id
      required: true
      schema:
        type: string
        minLength: 1
  /api/v1/verdict-books/{book_id}/name:
    put:
      responses:
        '200':
          description: OK
          content:
            application/json:
              schema:
                $ref: '#/components/schemas/About'
        '400':
          $ref: '#/components/responses/BAD_REQUEST'
        '401':
          $ref: '#/components/responses/UNAUTHORIZED'
        '403':
          $ref: '#/components/responses/FORBIDDEN'
        '404':
          $ref: '#/components/responses/NOT_FOUND'
        '409':
          $ref: '#/components/responses/CONFLICT'
        '413':
          $ref: '#/components/responses/REQUEST_ENTITY_TOO_LARGE'
        '422':
          $ref: '#/components/responses/UNPROCESSABLE_ENTITY'
        '429':
          $ref: '#/components/responses/TOO_MANY_REQUESTS'
        '503':
          $ref: '#/components/responses/SERVICE_UNAVAILABLE'
      requestBody:
        content:
          application/json:
            schema:
              $ref: '#/components/schemas/BlindJusticeBookNameInput'
            example:
              name: Our box
      summary: Rename a book. Needs its token, or its club's.
      tags:
      - Verdict Books
      operationId: rename_book
      security:
      - token: []
      - cookie: []
    parameters:
    - in: path
      name: book_id
      required: true
      schema:
        type: string
        minLength: 1
  /api/v1/verdict-books/{book_id}/pages:
    post:
      responses:
        '202':
          description: Accepted
          content:
            application/json:
              schema:
                $ref: '#/components/schemas/BookPagesPageCover'
        '400':
          $ref: '#/components/responses/BAD_REQUEST'
        '401':
          $ref: '#/components/responses/UNAUTHORIZED'
        '403':
          $ref: '#/components/responses/FORBIDDEN'
        '404':
          $ref: '#/components/responses/NOT_FOUND'
        '409':
          $ref: '#/components/responses/CONFLICT'
        '413':
          $ref: '#/components/responses/REQUEST_ENTITY_TOO_LARGE'
        '422':
          $ref: '#/components/responses/UNPROCESSABLE_ENTITY'
        '429':
          $ref: '#/components/responses/TOO_MANY_REQUESTS'
        '501':
          $ref: '#/components/responses/NOT_IMPLEMENTED'
        '503':
          $ref: '#/components/responses/SERVICE_UNAVAILABLE'
      summary: Have a photo of a page read. Needs the book's token.
      description: Nothing enters the book until the page is confirmed. A book holds 60 unconfirmed pages, each for a day.
      tags:
      - Photographed pages
      security:
      - token: []
      requestBody:
        required: true
        description: A JPEG, HEIC, PNG or WebP of up to 20 MB and 65 megapixels. Its contents tell which.
        content:
          application/octet-stream:
            schema:
              type: string
              format: binary
          multipart/form-data:
            schema:
              type: object
              properties:
                file:
                  type: string
                  format: binary
      parameters:
      - $ref: '#/components/parameters/IdempotencyKey'
      operationId: send_page
    parameters:
    - in: path
      name: book_id
      required: true
      schema:
        type: string
        minLength: 1
    get:
      responses:
        '200':
          description: OK
          content:
            application/json:
              schema:
                $ref: '#/components/schemas/BookPagesPhotographedPages'
        '401':
          $ref: '#/components/responses/UNAUTHORIZED'
        '403':
          $ref: '#/components/responses/FORBIDDEN'
        '404':
          $ref: '#/components/responses/NOT_FOUND'
        '422':
          $ref: '#/components/responses/UNPROCESSABLE_ENTITY'
        '429':
          $ref: '#/components/responses/TOO_MANY_REQUESTS'
        '501':
          $ref: '#/components/responses/NOT_IMPLEMENTED'
        '503':
          $ref: '#/components/responses/SERVICE_UNAVAILABLE'
      summary: The pages that haven't been confirmed yet. Needs the book's token.
      tags:
      - Photographed pages
      security:
      - token: []
      operationId: list_pages
  /api/v1/verdict-books/{book_id}/pages/{page_id}:
    get:
      responses:
        '200':
          description: OK
          content:
            application/json:
              schema:
                $ref: '#/components/schemas/BookPagesPhotographedPage'
        '404':
          $ref: '#/components/responses/NOT_FOUND'
        '422':
          $ref: '#/components/responses/UNPROCESSABLE_ENTITY'
        '429':
          $ref: '#/components/responses/TOO_MANY_REQUESTS'
        '503':
          $ref: '#/components/responses/SERVICE_UNAVAILABLE'
      summary: What was read from a page. Ask again while its `status` is `reading`.
      tags:
      - Photographed pages
      security: []
      operationId: read_page
    parameters:
    - in: path
      name: book_id
      required: true
      schema:
        type: string
        minLength: 1
    - in: path
      name: page_id
      required: true
      schema:
        type: string
        minLength: 1
    delete:
      responses:
        '204':
          description: No Content
        '400':
          $ref: '#/components/responses/BAD_REQUEST'
        '401':
          $ref: '#/components/responses/UNAUTHORIZED'
        '403':
          $ref: '#/components/responses/FORBIDDEN'
        '404':
          $ref: '#/components/responses/NOT_FOUND'
        '409':
          $ref: '#/components/responses/CONFLICT'
        '413':
          $ref: '#/components/responses/REQUEST_ENTITY_TOO_LARGE'
        '422':
          $ref: '#/components/responses/UNPROCESSABLE_ENTITY'
        '429':
          $ref: '#/components/responses/TOO_MANY_REQUESTS'
        '503':
          $ref: '#/components/responses/SERVICE_UNAVAILABLE'
      summary: Delete a page, and leave the book as it is. Needs the book's token.
      tags:
      - Photographed pages
      security:
      - token: []
      operationId: discard_page
  /api/v1/verdict-books/{book_id}/pages/{page_id}/cutouts/{index}:
    get:
      responses:
        '200':
          description: OK
          content:
            image/jpeg:
              schema:
                type: string
                format: binary
        '404':
          $ref: '#/components/responses/NOT_FOUND'
        '422':
          $ref: '#/components/responses/UNPROCESSABLE_ENTITY'
        '429':
          $ref: '#/components/responses/TOO_MANY_REQUESTS'
        '503':
          $ref: '#/components/responses/SERVICE_UNAVAILABLE'
      summary: A case's part of the photo, with the figure highlighted.
      tags:
      - Photographed pages
      security: []
      operationId: read_cutout
    parameters:
    - in: path
      name: book_id
      required: true
      schema:
        type: string
        minLength: 1
    - in: path
      name: page_id
      required: true
      schema:
        type: string
        minLength: 1
    - in: path
      name: index
      required: true
      schema:
        type: integer
        maximum: 400
        minimum: 0
  /api/v1/verdict-books/{book_id}/pages/{page_id}/confirm:
    post:
      responses:
        '200':
          description: OK
          content:
            application/json:
              schema:
                $ref: '#/components/schemas/About'
        '400':
          $ref: '#/components/responses/BAD_REQUEST'
        '401':
          $ref: '#/components/responses/UNAUTHORIZED'
        '403':
          $ref: '#/components/responses/FORBIDDEN'
        '404':
          $ref: '#/components/responses/NOT_FOUND'
        '409':
          $ref: '#/components/responses/CONFLICT'
        '413':
          $ref: '#/components/responses/REQUEST_ENTITY_TOO_LARGE'
        '422':
          $ref: '#/components/responses/UNPROCESSABLE_ENTITY'
        '429':
          $ref: '#/components/responses/TOO_MANY_REQUESTS'
        '503':
          $ref: '#/components/responses/SERVICE_UNAVAILABLE'
      requestBody:
        content:
          application/json:
            schema:
              $ref: '#/components/schemas/BookPagesConfirmationInput'
            example:
              cases:
              - case: '41'
                award: 85000
      summary: Put these awards in the book, all or none, and delete the page. Needs the book's token.
      description: A case that is in the book already keeps everything but its award.
      tags:
      - Photographed pages
      security:
      - token: []
      parameters:
      - $ref: '#/components/parameters/IdempotencyKey'
      operationId: confirm_page
    parameters:
    - in: path
      name: book_id
      required: true
      schema:
        type: string
        minLength: 1
    - in: path
      name: page_id
      required: true
      schema:
        type: string
        minLength: 1
  /api/v1/tables/{code}/accepted-verdicts:
    post:
      responses:
        '200':
          description: OK
          content:
            application/json:
              schema:
                $ref: '#/components/schemas/AcceptedVerdicts'
        '400':
          $ref: '#/components/responses/BAD_REQUEST'
        '401':
          $ref: '#/components/responses/UNAUTHORIZED'
        '403':
          $ref: '#/components/responses/FORBIDDEN'
        '404':
          $ref: '#/components/responses/NOT_FOUND'
        '409':
          $ref: '#/components/responses/CONFLICT'
        '413':
          $ref: '#/components/responses/REQUEST_ENTITY_TOO_LARGE'
        '422':
          $ref: '#/components/responses/UNPROCESSABLE_ENTITY'
        '429':
          $ref: '#/components/responses/TOO_MANY_REQUESTS'
        '503':
          $ref: '#/components/responses/SERVICE_UNAVAILABLE'
      summary: Open the book on each verdict that was accepted, which spoils those cases. Clerk only, after the game.
      description: Undo can take a game up again, so the journal tells the table.
      tags:
      - Accepted verdicts
      operationId: open_book
      security:
      - token: []
      - cookie: []
      parameters:
      - $ref: '#/components/parameters/IdempotencyKey'
    parameters:
    - in: path
      name: code
      required: true
      schema:
        type: string
        description: Case and spaces don't matter.
        examples:
        - K7MXA3
  /api/v1/doolittle-waite/trial:
    post:
      responses:
        '200':
          description: OK
          content:
            application/json:
              schema:
                $ref: '#/components/schemas/DoolittleWaiteTrialReply'
        '400':
          $ref: '#/components/responses/BAD_REQUEST'
        '403':
          $ref: '#/components/responses/FORBIDDEN'
        '404':
          $ref: '#/components/responses/NOT_FOUND'
        '409':
          $ref: '#/components/responses/CONFLICT'
        '413':
          $ref: '#/components/responses/REQUEST_ENTITY_TOO_LARGE'
        '422':
          $ref: '#/components/responses/UNPROCESSABLE_ENTITY'
        '429':
          $ref: '#/components/responses/TOO_MANY_REQUESTS'
        '503':
          $ref: '#/components/responses/SERVICE_UNAVAILABLE'
      requestBody:
        content:
          application/json:
            schema:
              $ref: '#/components/schemas/DoolittleWaiteTrialRequestInput'
            example:
              merit: 9
              damages: 800000
              defendant:
              - kind: fact
                value: 2
              - kind: fact
                value: 2
              - kind: law
                value: 1
              plaintiffs:
              - - kind: fact
                  value: 1
                - kind: law
                  value: -2
                - kind: law
                  value: -3
              - - kind: fact
                  value: -2
                - kind: fact
                  value: 2
                - kind: damages
                  value: 400000
              total: 10
      summary: Work out a trial from its cards. Nothing is stored.
      tags:
      - Trial calculator
      security: []
      operationId: calculate_trial
  /api/v1/clubs:
    post:
      responses:
        '201':
          description: Created
          content:
            application/json:
              schema:
                $ref: '#/components/schemas/ClubAdmission'
        '400':
          $ref: '#/components/responses/BAD_REQUEST'
        '401':
          $ref: '#/components/responses/UNAUTHORIZED'
        '403':
          $ref: '#/components/responses/FORBIDDEN'
        '404':
          $ref: '#/components/responses/NOT_FOUND'
        '409':
          $ref: '#/components/responses/CONFLICT'
        '413':
          $ref: '#/components/responses/REQUEST_ENTITY_TOO_LARGE'
        '422':
          $ref: '#/components/responses/UNPROCESSABLE_ENTITY'
        '429':
          $ref: '#/components/responses/TOO_MANY_REQUESTS'
        '503':
          $ref: '#/components/responses/SERVICE_UNAVAILABLE'
      requestBody:
        content:
          application/json:
            schema:
              $ref: '#/components/schemas/NewClubInput'
            example:
              name: Thursday Court
      summary: Make a club. The token is its first keeper's.
      description: The app keeps one club. If its cookie already holds one, that is the reply, and nothing is made.
      tags:
      - Clubs
      security: []
      operationId: create_club
      parameters:
      - $ref: '#/components/parameters/Passphrase'
      - $ref: '#/components/parameters/IdempotencyKey'
  /api/v1/home:
    get:
      responses:
        '200':
          description: OK
          content:
            application/json:
              schema:
                $ref: '#/components/schemas/Home'
        '401':
          $ref: '#/components/responses/UNAUTHORIZED'
        '403':
          $ref: '#/components/responses/FORBIDDEN'
        '404':
          $ref: '#/components/responses/NOT_FOUND'
        '422':
          $ref: '#/components/responses/UNPROCESSABLE_ENTITY'
        '429':
          $ref: '#/components/responses/TOO_MANY_REQUESTS'
        '503':
          $ref: '#/components/responses/SERVICE_UNAVAILABLE'
      summary: All that the app's home screen shows of the caller's clubs. Having none is no error.
      tags:
      - Clubs
      security:
      - {}
      - token: []
      - cookie: []
      operationId: read_home
  /api/v1/home/shut-out:
    delete:
      responses:
        '204':
          description: No Content
        '400':
          $ref: '#/components/responses/BAD_REQUEST'
        '401':
          $ref: '#/components/responses/UNAUTHORIZED'
        '403':
          $ref: '#/components/responses/FORBIDDEN'
        '404':
          $ref: '#/components/responses/NOT_FOUND'
        '409':
          $ref: '#/components/responses/CONFLICT'
        '413':
          $ref: '#/components/responses/REQUEST_ENTITY_TOO_LARGE'
        '422':
          $ref: '#/components/responses/UNPROCESSABLE_ENTITY'
        '429':
          $ref: '#/components/responses/TOO_MANY_REQUESTS'
        '503':
          $ref: '#/components/responses/SERVICE_UNAVAILABLE'
      summary: Drop the app's cookies for clubs that have shut it out.
      tags:
      - Clubs
      security:
      - {}
      - token: []
      - cookie: []
      operationId: forget_being_shut_out
  /api/v1/clubs/{club_id}:
    get:
      responses:
        '200':
          description: OK
          content:
            application/json:
              schema:
                $ref: '#/components/schemas/ClubView'
        '401':
          $ref: '#/components/responses/UNAUTHORIZED'
        '403':
          $ref: '#/components/responses/FORBIDDEN'
        '404':
          $ref: '#/components/responses/NOT_FOUND'
        '422':
          $ref: '#/components/responses/UNPROCESSABLE_ENTITY'
        '429':
          $ref: '#/components/responses/TOO_MANY_REQUESTS'
        '503':
          $ref: '#/components/responses/SERVICE_UNAVAILABLE'
      summary: The club's name, its regulars, the names of its sets, and which games it has played.
      tags:
      - Clubs
      security:
      - {}
      - token: []
      - cookie: []
      operationId: read_club
    parameters:
    - in: path
      name: club_id
      required: true
      schema:
        type: string
        minLength: 1
    patch:
      responses:
        '200':
          description: OK
          content:
            application/json:
              schema:
                $ref: '#/components/schemas/ClubView'
        '400':
          $ref: '#/components/responses/BAD_REQUEST'
        '401':
          $ref: '#/components/responses/UNAUTHORIZED'
        '403':
          $ref: '#/components/responses/FORBIDDEN'
        '404':
          $ref: '#/components/responses/NOT_FOUND'
        '409':
          $ref: '#/components/responses/CONFLICT'
        '413':
          $ref: '#/components/responses/REQUEST_ENTITY_TOO_LARGE'
        '422':
          $ref: '#/components/responses/UNPROCESSABLE_ENTITY'
        '429':
          $ref: '#/components/responses/TOO_MANY_REQUESTS'
        '503':
          $ref: '#/components/responses/SERVICE_UNAVAILABLE'
      requestBody:
        content:
          application/json:
            schema:
              $ref: '#/components/schemas/ClubChangesInput'
            example:
              name: Thursday Court
      summary: Name the club, or change its notes. Keeper only.
      tags:
      - Clubs
      operationId: change_club
      security:
      - token: []
      - cookie: []
      parameters:
      - $ref: '#/components/parameters/IdempotencyKey'
    delete:
      responses:
        '204':
          description: No Content
        '400':
          $ref: '#/components/responses/BAD_REQUEST'
        '401':
          $ref: '#/components/responses/UNAUTHORIZED'
        '403':
          $ref: '#/components/responses/FORBIDDEN'
        '404':
          $ref: '#/components/responses/NOT_FOUND'
        '409':
          $ref: '#/components/responses/CONFLICT'
        '413':
          $ref: '#/components/responses/REQUEST_ENTITY_TOO_LARGE'
        '422':
          $ref: '#/components/responses/UNPROCESSABLE_ENTITY'
        '429':
          $ref: '#/components/responses/TOO_MANY_REQUESTS'
        '503':
          $ref: '#/components/responses/SERVICE_UNAVAILABLE'
      summary: Delete the club for good, with its sets, regulars and results. Its books and tables stay. Keeper only.
      tags:
      - Clubs
      operationId: delete_club
      security:
      - token: []
      - cookie: []
      parameters:
      - $ref: '#/components/parameters/IdempotencyKey'
  /api/v1/clubs/{club_id}/phones:
    get:
      responses:
        '200':
          description: OK
          content:
            application/json:
              schema:
                $ref: '#/components/schemas/ClubPhones'
        '401':
          $ref: '#/components/responses/UNAUTHORIZED'
        '403':
          $ref: '#/components/responses/FORBIDDEN'
        '404':
          $ref: '#/components/responses/NOT_FOUND'
        '422':
          $ref: '#/components/responses/UNPROCESSABLE_ENTITY'
        '429':
          $ref: '#/components/responses/TOO_MANY_REQUESTS'
        '503':
          $ref: '#/components/responses/SERVICE_UNAVAILABLE'
      summary: Who keeps and reads the club. Keeper only.
      tags:
      - Clubs
      operationId: list_club_phones
      security:
      - token: []
      - cookie: []
    parameters:
    - in: path
      name: club_id
      required: true
      schema:
        type: string
        minLength: 1
  /api/v1/clubs/{club_id}/phones/{phone_id}:
    patch:
      responses:
        '204':
          description: No Content
        '400':
          $ref: '#/components/responses/BAD_REQUEST'
        '401':
          $ref: '#/components/responses/UNAUTHORIZED'
        '403':
          $ref: '#/components/responses/FORBIDDEN'
        '404':
          $ref: '#/components/responses/NOT_FOUND'
        '409':
          $ref: '#/components/responses/CONFLICT'
        '413':
          $ref: '#/components/responses/REQUEST_ENTITY_TOO_LARGE'
        '422':
          $ref: '#/components/responses/UNPROCESSABLE_ENTITY'
        '429':
          $ref: '#/components/responses/TOO_MANY_REQUESTS'
        '503':
          $ref: '#/components/responses/SERVICE_UNAVAILABLE'
      requestBody:
        content:
          application/json:
            schema:
              $ref: '#/components/schemas/RenamingInput'
            example:
              name: Ana's phone
      summary: 'Name a phone: your own, or as a keeper any.'
      tags:
      - Clubs
      operationId: rename_club_phone
      security:
      - token: []
      - cookie: []
      parameters:
      - $ref: '#/components/parameters/IdempotencyKey'
    parameters:
    - in: path
      name: club_id
      required: true
      schema:
        type: string
        minLength: 1
    - in: path
      name: phone_id
      required: true
      schema:
        type: string
        minLength: 1
    delete:
      responses:
        '204':
          description: No Content
        '400':
          $ref: '#/components/responses/BAD_REQUEST'
        '401':
          $ref: '#/components/responses/UNAUTHORIZED'
        '403':
          $ref: '#/components/responses/FORBIDDEN'
        '404':
          $ref: '#/components/responses/NOT_FOUND'
        '409':
          $ref: '#/components/responses/CONFLICT'
        '413':
          $ref: '#/components/responses/REQUEST_ENTITY_TOO_LARGE'
        '422':
          $ref: '#/components/responses/UNPROCESSABLE_ENTITY'
        '429':
          $ref: '#/components/responses/TOO_MANY_REQUESTS'
        '503':
          $ref: '#/components/responses/SERVICE_UNAVAILABLE'
      summary: Leave the club, or as a keeper shut another phone out. The invitations that it made end too.
      tags:
      - Clubs
      operationId: remove_club_phone
      security:
      - token: []
      - cookie: []
      parameters:
      - $ref: '#/components/parameters/IdempotencyKey'
  /api/v1/clubs/{club_id}/invitations:
    post:
      responses:
        '201':
          description: Created
          content:
            application/json:
              schema:
                $ref: '#/components/schemas/ClubInvitation'
        '400':
          $ref: '#/components/responses/BAD_REQUEST'
        '401':
          $ref: '#/components/responses/UNAUTHORIZED'
        '403':
          $ref: '#/components/responses/FORBIDDEN'
        '404':
          $ref: '#/components/responses/NOT_FOUND'
        '409':
          $ref: '#/components/responses/CONFLICT'
        '413':
          $ref: '#/components/responses/REQUEST_ENTITY_TOO_LARGE'
        '422':
          $ref: '#/components/responses/UNPROCESSABLE_ENTITY'
        '429':
          $ref: '#/components/responses/TOO_MANY_REQUESTS'
        '503':
          $ref: '#/components/responses/SERVICE_UNAVAILABLE'
      requestBody:
        content:
          application/json:
            schema:
              $ref: '#/components/schemas/InvitingInput'
            example:
              role: reader
      summary: A link that adds a phone. A keeper's works once, for a day; a reader's any number of times, for a week.
      description: Keeper only.
      tags:
      - Clubs
      operationId: invite_to_club
      security:
      - token: []
      - cookie: []
      parameters:
      - $ref: '#/components/parameters/IdempotencyKey'
    parameters:
    - in: path
      name: club_id
      required: true
      schema:
        type: string
        minLength: 1
    delete:
      responses:
        '204':
          description: No Content
        '400':
          $ref: '#/components/responses/BAD_REQUEST'
        '401':
          $ref: '#/components/responses/UNAUTHORIZED'
        '403':
          $ref: '#/components/responses/FORBIDDEN'
        '404':
          $ref: '#/components/responses/NOT_FOUND'
        '409':
          $ref: '#/components/responses/CONFLICT'
        '413':
          $ref: '#/components/responses/REQUEST_ENTITY_TOO_LARGE'
        '422':
          $ref: '#/components/responses/UNPROCESSABLE_ENTITY'
        '429':
          $ref: '#/components/responses/TOO_MANY_REQUESTS'
        '503':
          $ref: '#/components/responses/SERVICE_UNAVAILABLE'
      summary: End every invitation. Phones that have joined stay. Keeper only.
      tags:
      - Clubs
      operationId: withdraw_club_invitations
      security:
      - token: []
      - cookie: []
      parameters:
      - $ref: '#/components/parameters/IdempotencyKey'
  /api/v1/clubs/invitation:
    post:
      responses:
        '200':
          description: OK
          content:
            application/json:
              schema:
                $ref: '#/components/schemas/InvitedTo'
        '400':
          $ref: '#/components/responses/BAD_REQUEST'
        '403':
          $ref: '#/components/responses/FORBIDDEN'
        '404':
          $ref: '#/components/responses/NOT_FOUND'
        '409':
          $ref: '#/components/responses/CONFLICT'
        '413':
          $ref: '#/components/responses/REQUEST_ENTITY_TOO_LARGE'
        '422':
          $ref: '#/components/responses/UNPROCESSABLE_ENTITY'
        '429':
          $ref: '#/components/responses/TOO_MANY_REQUESTS'
        '503':
          $ref: '#/components/responses/SERVICE_UNAVAILABLE'
      requestBody:
        content:
          application/json:
            schema:
              $ref: '#/components/schemas/InvitationCodeInput'
            example:
              code: K7MX-A3CD-E4FH
      summary: See what an invitation is to, without using it.
      tags:
      - Clubs
      security: []
      operationId: read_club_invitation
      parameters:
      - $ref: '#/components/parameters/IdempotencyKey'
  /api/v1/clubs/join:
    post:
      responses:
        '201':
          description: Created
          content:
            application/json:
              schema:
                $ref: '#/components/schemas/ClubAdmission'
        '400':
          $ref: '#/components/responses/BAD_REQUEST'
        '403':
          $ref: '#/components/responses/FORBIDDEN'
        '404':
          $ref: '#/components/responses/NOT_FOUND'
        '409':
          $ref: '#/components/responses/CONFLICT'
        '413':
          $ref: '#/components/responses/REQUEST_ENTITY_TOO_LARGE'
        '422':
          $ref: '#/components/responses/UNPROCESSABLE_ENTITY'
        '429':
          $ref: '#/components/responses/TOO_MANY_REQUESTS'
        '503':
          $ref: '#/components/responses/SERVICE_UNAVAILABLE'
      requestBody:
        content:
          application/json:
            schema:
              $ref: '#/components/schemas/JoiningInput'
            example:
              code: K7MX-A3CD-E4FH
      summary: Use an invitation.
      description: If the app keeps a club that has anything in it, joining another as a keeper is 409 until `own_club` is
        given.
      tags:
      - Clubs
      security: []
      operationId: join_club
      parameters:
      - $ref: '#/components/parameters/IdempotencyKey'
  /api/v1/clubs/{club_id}/sets:
    post:
      responses:
        '201':
          description: Created
          headers:
            ETag:
              description: The set's `revision`, in quotes.
              schema:
                type: string
          content:
            application/json:
              schema:
                $ref: '#/components/schemas/ShelfSet'
        '400':
          $ref: '#/components/responses/BAD_REQUEST'
        '401':
          $ref: '#/components/responses/UNAUTHORIZED'
        '403':
          $ref: '#/components/responses/FORBIDDEN'
        '404':
          $ref: '#/components/responses/NOT_FOUND'
        '409':
          $ref: '#/components/responses/CONFLICT'
        '413':
          $ref: '#/components/responses/REQUEST_ENTITY_TOO_LARGE'
        '422':
          $ref: '#/components/responses/UNPROCESSABLE_ENTITY'
        '429':
          $ref: '#/components/responses/TOO_MANY_REQUESTS'
        '503':
          $ref: '#/components/responses/SERVICE_UNAVAILABLE'
      requestBody:
        content:
          application/json:
            schema:
              $ref: '#/components/schemas/NewSetInput'
            example:
              game: jaccuse
              name: Quick
              options:
                majority: plurality
      summary: Put a set of a game's options on the shelf. Keeper only.
      tags:
      - Clubs
      operationId: create_set
      security:
      - token: []
      - cookie: []
      parameters:
      - $ref: '#/components/parameters/IdempotencyKey'
    parameters:
    - in: path
      name: club_id
      required: true
      schema:
        type: string
        minLength: 1
    get:
      parameters:
      - in: query
        name: game
        schema:
          type:
          - string
          - 'null'
          enum:
          - blind-justice
          - doolittle-waite
          - jaccuse
          - witch-trial
          - null
        required: false
      responses:
        '200':
          description: OK
          content:
            application/json:
              schema:
                $ref: '#/components/schemas/ShelfSets'
        '401':
          $ref: '#/components/responses/UNAUTHORIZED'
        '403':
          $ref: '#/components/responses/FORBIDDEN'
        '404':
          $ref: '#/components/responses/NOT_FOUND'
        '414':
          $ref: '#/components/responses/REQUEST_URI_TOO_LONG'
        '422':
          $ref: '#/components/responses/UNPROCESSABLE_ENTITY'
        '429':
          $ref: '#/components/responses/TOO_MANY_REQUESTS'
        '503':
          $ref: '#/components/responses/SERVICE_UNAVAILABLE'
      summary: The sets on the shelf, with their options. Keeper only.
      tags:
      - Clubs
      operationId: list_sets
      security:
      - token: []
      - cookie: []
  /api/v1/clubs/{club_id}/sets/{set_id}:
    get:
      responses:
        '200':
          description: OK
          headers:
            ETag:
              description: The set's `revision`, in quotes.
              schema:
                type: string
          content:
            application/json:
              schema:
                $ref: '#/components/schemas/ShelfSet'
        '401':
          $ref: '#/components/responses/UNAUTHORIZED'
        '403':
          $ref: '#/components/responses/FORBIDDEN'
        '404':
          $ref: '#/components/responses/NOT_FOUND'
        '422':
          $ref: '#/components/responses/UNPROCESSABLE_ENTITY'
        '429':
          $ref: '#/components/responses/TOO_MANY_REQUESTS'
        '503':
          $ref: '#/components/responses/SERVICE_UNAVAILABLE'
      summary: A set with its options. Keeper only.
      tags:
      - Clubs
      operationId: read_set
      security:
      - token: []
      - cookie: []
    parameters:
    - in: path
      name: club_id
      required: true
      schema:
        type: string
        minLength: 1
    - in: path
      name: set_id
      required: true
      schema:
        type: string
        minLength: 1
    put:
      responses:
        '200':
          description: OK
          headers:
            ETag:
              description: The set's `revision`, in quotes.
              schema:
                type: string
          content:
            application/json:
              schema:
                $ref: '#/components/schemas/ShelfSet'
        '400':
          $ref: '#/components/responses/BAD_REQUEST'
        '401':
          $ref: '#/components/responses/UNAUTHORIZED'
        '403':
          $ref: '#/components/responses/FORBIDDEN'
        '404':
          $ref: '#/components/responses/NOT_FOUND'
        '409':
          $ref: '#/components/responses/CONFLICT'
        '412':
          $ref: '#/components/responses/PRECONDITION_FAILED'
        '413':
          $ref: '#/components/responses/REQUEST_ENTITY_TOO_LARGE'
        '422':
          $ref: '#/components/responses/UNPROCESSABLE_ENTITY'
        '428':
          $ref: '#/components/responses/PRECONDITION_REQUIRED'
        '429':
          $ref: '#/components/responses/TOO_MANY_REQUESTS'
        '503':
          $ref: '#/components/responses/SERVICE_UNAVAILABLE'
      requestBody:
        content:
          application/json:
            schema:
              $ref: '#/components/schemas/SetEditInput'
            example:
              name: Quick
              options:
                majority: plurality
      summary: Replace a set, unless somebody has changed it since you read it. Keeper only.
      tags:
      - Clubs
      parameters:
      - in: header
        name: If-Match
        description: The ETag last read.
        schema:
          type: string
      - $ref: '#/components/parameters/IdempotencyKey'
      operationId: replace_set
      security:
      - token: []
      - cookie: []
    patch:
      responses:
        '200':
          description: OK
          headers:
            ETag:
              description: The set's `revision`, in quotes.
              schema:
                type: string
          content:
            application/json:
              schema:
                $ref: '#/components/schemas/ShelfSet'
        '400':
          $ref: '#/components/responses/BAD_REQUEST'
        '401':
          $ref: '#/components/responses/UNAUTHORIZED'
        '403':
          $ref: '#/components/responses/FORBIDDEN'
        '404':
          $ref: '#/components/responses/NOT_FOUND'
        '409':
          $ref: '#/components/responses/CONFLICT'
        '413':
          $ref: '#/components/responses/REQUEST_ENTITY_TOO_LARGE'
        '422':
          $ref: '#/components/responses/UNPROCESSABLE_ENTITY'
        '429':
          $ref: '#/components/responses/TOO_MANY_REQUESTS'
        '503':
          $ref: '#/components/responses/SERVICE_UNAVAILABLE'
      requestBody:
        content:
          application/json:
            schema:
              $ref: '#/components/schemas/RenamingInput'
            example:
              name: Our box
      summary: Rename a set. Keeper only.
      tags:
      - Clubs
      operationId: rename_set
      security:
      - token: []
      - cookie: []
      parameters:
      - $ref: '#/components/parameters/IdempotencyKey'
    delete:
      responses:
        '204':
          description: No Content
        '400':
          $ref: '#/components/responses/BAD_REQUEST'
        '401':
          $ref: '#/components/responses/UNAUTHORIZED'
        '403':
          $ref: '#/components/responses/FORBIDDEN'
        '404':
          $ref: '#/components/responses/NOT_FOUND'
        '409':
          $ref: '#/components/responses/CONFLICT'
        '413':
          $ref: '#/components/responses/REQUEST_ENTITY_TOO_LARGE'
        '422':
          $ref: '#/components/responses/UNPROCESSABLE_ENTITY'
        '429':
          $ref: '#/components/responses/TOO_MANY_REQUESTS'
        '503':
          $ref: '#/components/responses/SERVICE_UNAVAILABLE'
      summary: Move a set to the bin, which keeps it for 30 days. Keeper only.
      tags:
      - Clubs
      operationId: bin_set
      security:
      - token: []
      - cookie: []
      parameters:
      - $ref: '#/components/parameters/IdempotencyKey'
  /api/v1/clubs/{club_id}/sets/{set_id}/copy:
    post:
      responses:
        '201':
          description: Created
          headers:
            ETag:
              description: The set's `revision`, in quotes.
              schema:
                type: string
          content:
            application/json:
              schema:
                $ref: '#/components/schemas/ShelfSet'
        '400':
          $ref: '#/components/responses/BAD_REQUEST'
        '401':
          $ref: '#/components/responses/UNAUTHORIZED'
        '403':
          $ref: '#/components/responses/FORBIDDEN'
        '404':
          $ref: '#/components/responses/NOT_FOUND'
        '409':
          $ref: '#/components/responses/CONFLICT'
        '413':
          $ref: '#/components/responses/REQUEST_ENTITY_TOO_LARGE'
        '422':
          $ref: '#/components/responses/UNPROCESSABLE_ENTITY'
        '429':
          $ref: '#/components/responses/TOO_MANY_REQUESTS'
        '503':
          $ref: '#/components/responses/SERVICE_UNAVAILABLE'
      requestBody:
        content:
          application/json:
            schema:
              $ref: '#/components/schemas/SetCopyInput'
            example:
              name: With the expansion
      summary: Put a copy on the shelf. Keeper only.
      tags:
      - Clubs
      operationId: copy_set
      security:
      - token: []
      - cookie: []
      parameters:
      - $ref: '#/components/parameters/IdempotencyKey'
    parameters:
    - in: path
      name: club_id
      required: true
      schema:
        type: string
        minLength: 1
    - in: path
      name: set_id
      required: true
      schema:
        type: string
        minLength: 1
  /api/v1/clubs/{club_id}/sets/{set_id}/restore:
    post:
      responses:
        '200':
          description: OK
          headers:
            ETag:
              description: The set's `revision`, in quotes.
              schema:
                type: string
          content:
            application/json:
              schema:
                $ref: '#/components/schemas/ShelfSet'
        '400':
          $ref: '#/components/responses/BAD_REQUEST'
        '401':
          $ref: '#/components/responses/UNAUTHORIZED'
        '403':
          $ref: '#/components/responses/FORBIDDEN'
        '404':
          $ref: '#/components/responses/NOT_FOUND'
        '409':
          $ref: '#/components/responses/CONFLICT'
        '413':
          $ref: '#/components/responses/REQUEST_ENTITY_TOO_LARGE'
        '422':
          $ref: '#/components/responses/UNPROCESSABLE_ENTITY'
        '429':
          $ref: '#/components/responses/TOO_MANY_REQUESTS'
        '503':
          $ref: '#/components/responses/SERVICE_UNAVAILABLE'
      summary: Take a set out of the bin. Keeper only.
      tags:
      - Clubs
      operationId: restore_set
      security:
      - token: []
      - cookie: []
      parameters:
      - $ref: '#/components/parameters/IdempotencyKey'
    parameters:
    - in: path
      name: club_id
      required: true
      schema:
        type: string
        minLength: 1
    - in: path
      name: set_id
      required: true
      schema:
        type: string
        minLength: 1
  /api/v1/clubs/{club_id}/sets/{set_id}/share:
    post:
      responses:
        '200':
          description: OK
          content:
            application/json:
              schema:
                $ref: '#/components/schemas/Link'
        '400':
          $ref: '#/components/responses/BAD_REQUEST'
        '401':
          $ref: '#/components/responses/UNAUTHORIZED'
        '403':
          $ref: '#/components/responses/FORBIDDEN'
        '404':
          $ref: '#/components/responses/NOT_FOUND'
        '409':
          $ref: '#/components/responses/CONFLICT'
        '413':
          $ref: '#/components/responses/REQUEST_ENTITY_TOO_LARGE'
        '422':
          $ref: '#/components/responses/UNPROCESSABLE_ENTITY'
        '429':
          $ref: '#/components/responses/TOO_MANY_REQUESTS'
        '503':
          $ref: '#/components/responses/SERVICE_UNAVAILABLE'
      summary: A link with which anyone can read this one set, and nothing else of the club. Keeper only.
      tags:
      - Clubs
      operationId: share_set
      security:
      - token: []
      - cookie: []
      parameters:
      - $ref: '#/components/parameters/IdempotencyKey'
    parameters:
    - in: path
      name: club_id
      required: true
      schema:
        type: string
        minLength: 1
    - in: path
      name: set_id
      required: true
      schema:
        type: string
        minLength: 1
    delete:
      responses:
        '204':
          description: No Content
        '400':
          $ref: '#/components/responses/BAD_REQUEST'
        '401':
          $ref: '#/components/responses/UNAUTHORIZED'
        '403':
          $ref: '#/components/responses/FORBIDDEN'
        '404':
          $ref: '#/components/responses/NOT_FOUND'
        '409':
          $ref: '#/components/responses/CONFLICT'
        '413':
          $ref: '#/components/responses/REQUEST_ENTITY_TOO_LARGE'
        '422':
          $ref: '#/components/responses/UNPROCESSABLE_ENTITY'
        '429':
          $ref: '#/components/responses/TOO_MANY_REQUESTS'
        '503':
          $ref: '#/components/responses/SERVICE_UNAVAILABLE'
      summary: End a set's link. Keeper only.
      tags:
      - Clubs
      operationId: stop_sharing_set
      security:
      - token: []
      - cookie: []
      parameters:
      - $ref: '#/components/parameters/IdempotencyKey'
  /api/v1/shared-sets/{share_code}:
    get:
      responses:
        '200':
          description: OK
          content:
            application/json:
              schema:
                $ref: '#/components/schemas/SharedSet'
        '404':
          $ref: '#/components/responses/NOT_FOUND'
        '422':
          $ref: '#/components/responses/UNPROCESSABLE_ENTITY'
        '429':
          $ref: '#/components/responses/TOO_MANY_REQUESTS'
        '503':
          $ref: '#/components/responses/SERVICE_UNAVAILABLE'
      summary: The set that a link leads to, as it is now, and without the id of any Verdict Book.
      tags:
      - Clubs
      security: []
      operationId: read_shared_set
    parameters:
    - in: path
      name: share_code
      required: true
      schema:
        type: string
        minLength: 1
  /api/v1/clubs/{club_id}/books:
    get:
      responses:
        '200':
          description: OK
          content:
            application/json:
              schema:
                $ref: '#/components/schemas/ShelvedBooks'
        '401':
          $ref: '#/components/responses/UNAUTHORIZED'
        '403':
          $ref: '#/components/responses/FORBIDDEN'
        '404':
          $ref: '#/components/responses/NOT_FOUND'
        '422':
          $ref: '#/components/responses/UNPROCESSABLE_ENTITY'
        '429':
          $ref: '#/components/responses/TOO_MANY_REQUESTS'
        '503':
          $ref: '#/components/responses/SERVICE_UNAVAILABLE'
      summary: The Verdict Books on the shelf. Keeper only.
      tags:
      - Clubs
      operationId: list_shelved_books
      security:
      - token: []
      - cookie: []
    parameters:
    - in: path
      name: club_id
      required: true
      schema:
        type: string
        minLength: 1
  /api/v1/clubs/{club_id}/books/{book_id}:
    put:
      responses:
        '200':
          description: OK
          content:
            application/json:
              schema:
                $ref: '#/components/schemas/ShelvedBook'
        '400':
          $ref: '#/components/responses/BAD_REQUEST'
        '401':
          $ref: '#/components/responses/UNAUTHORIZED'
        '403':
          $ref: '#/components/responses/FORBIDDEN'
        '404':
          $ref: '#/components/responses/NOT_FOUND'
        '409':
          $ref: '#/components/responses/CONFLICT'
        '413':
          $ref: '#/components/responses/REQUEST_ENTITY_TOO_LARGE'
        '422':
          $ref: '#/components/responses/UNPROCESSABLE_ENTITY'
        '429':
          $ref: '#/components/responses/TOO_MANY_REQUESTS'
        '503':
          $ref: '#/components/responses/SERVICE_UNAVAILABLE'
      requestBody:
        content:
          application/json:
            schema:
              $ref: '#/components/schemas/ShelvingInput'
            example: {}
      summary: Put a Verdict Book on the shelf. With its token, a keeper's token then edits it too. Keeper only.
      tags:
      - Clubs
      operationId: shelve_book
      security:
      - token: []
      - cookie: []
      parameters:
      - $ref: '#/components/parameters/IdempotencyKey'
    parameters:
    - in: path
      name: club_id
      required: true
      schema:
        type: string
        minLength: 1
    - in: path
      name: book_id
      required: true
      schema:
        type: string
        minLength: 1
    get:
      responses:
        '200':
          description: OK
          content:
            application/json:
              schema:
                $ref: '#/components/schemas/ShelvedBookWithToken'
        '401':
          $ref: '#/components/responses/UNAUTHORIZED'
        '403':
          $ref: '#/components/responses/FORBIDDEN'
        '404':
          $ref: '#/components/responses/NOT_FOUND'
        '422':
          $ref: '#/components/responses/UNPROCESSABLE_ENTITY'
        '429':
          $ref: '#/components/responses/TOO_MANY_REQUESTS'
        '503':
          $ref: '#/components/responses/SERVICE_UNAVAILABLE'
      summary: A shelved book with its token. Keeper only.
      tags:
      - Clubs
      operationId: read_shelved_book
      security:
      - token: []
      - cookie: []
    delete:
      responses:
        '204':
          description: No Content
        '400':
          $ref: '#/components/responses/BAD_REQUEST'
        '401':
          $ref: '#/components/responses/UNAUTHORIZED'
        '403':
          $ref: '#/components/responses/FORBIDDEN'
        '404':
          $ref: '#/components/responses/NOT_FOUND'
        '409':
          $ref: '#/components/responses/CONFLICT'
        '413':
          $ref: '#/components/responses/REQUEST_ENTITY_TOO_LARGE'
        '422':
          $ref: '#/components/responses/UNPROCESSABLE_ENTITY'
        '429':
          $ref: '#/components/responses/TOO_MANY_REQUESTS'
        '503':
          $ref: '#/components/responses/SERVICE_UNAVAILABLE'
      summary: Move a book to the bin, which keeps it for 30 days. Its links go on working. Keeper only.
      tags:
      - Clubs
      operationId: bin_shelved_book
      security:
      - token: []
      - cookie: []
      parameters:
      - $ref: '#/components/parameters/IdempotencyKey'
  /api/v1/clubs/{club_id}/books/{book_id}/restore:
    post:
      responses:
        '200':
          description: OK
          content:
            application/json:
              schema:
                $ref: '#/components/schemas/ShelvedBook'
        '400':
          $ref: '#/components/responses/BAD_REQUEST'
        '401':
          $ref: '#/components/responses/UNAUTHORIZED'
        '403':
          $ref: '#/components/responses/FORBIDDEN'
        '404':
          $ref: '#/components/responses/NOT_FOUND'
        '409':
          $ref: '#/components/responses/CONFLICT'
        '413':
          $ref: '#/components/responses/REQUEST_ENTITY_TOO_LARGE'
        '422':
          $ref: '#/components/responses/UNPROCESSABLE_ENTITY'
        '429':
          $ref: '#/components/responses/TOO_MANY_REQUESTS'
        '503':
          $ref: '#/components/responses/SERVICE_UNAVAILABLE'
      summary: Take a book out of the bin. Keeper only.
      tags:
      - Clubs
      operationId: restore_shelved_book
      security:
      - token: []
      - cookie: []
      parameters:
      - $ref: '#/components/parameters/IdempotencyKey'
    parameters:
    - in: path
      name: club_id
      required: true
      schema:
        type: string
        minLength: 1
    - in: path
      name: book_id
      required: true
      schema:
        type: string
        minLength: 1
  /api/v1/clubs/{club_id}/bin:
    get:
      responses:
        '200':
          description: OK
          content:
            application/json:
              schema:
                $ref: '#/components/schemas/Bin'
        '401':
          $ref: '#/components/responses/UNAUTHORIZED'
        '403':
          $ref: '#/components/responses/FORBIDDEN'
        '404':
          $ref: '#/components/responses/NOT_FOUND'
        '422':
          $ref: '#/components/responses/UNPROCESSABLE_ENTITY'
        '429':
          $ref: '#/components/responses/TOO_MANY_REQUESTS'
        '503':
          $ref: '#/components/responses/SERVICE_UNAVAILABLE'
      summary: The sets and books in the bin. Keeper only.
      tags:
      - Clubs
      operationId: read_bin
      security:
      - token: []
      - cookie: []
    parameters:
    - in: path
      name: club_id
      required: true
      schema:
        type: string
        minLength: 1
  /api/v1/clubs/{club_id}/questions:
    get:
      responses:
        '200':
          description: OK
          content:
            application/json:
              schema:
                $ref: '#/components/schemas/BookQuestions'
        '401':
          $ref: '#/components/responses/UNAUTHORIZED'
        '403':
          $ref: '#/components/responses/FORBIDDEN'
        '404':
          $ref: '#/components/responses/NOT_FOUND'
        '422':
          $ref: '#/components/responses/UNPROCESSABLE_ENTITY'
        '429':
          $ref: '#/components/responses/TOO_MANY_REQUESTS'
        '503':
          $ref: '#/components/responses/SERVICE_UNAVAILABLE'
      summary: What games learned that differs from the book, and so wasn't put in it. Keeper only.
      tags:
      - Clubs
      operationId: list_book_questions
      security:
      - token: []
      - cookie: []
    parameters:
    - in: path
      name: club_id
      required: true
      schema:
        type: string
        minLength: 1
  /api/v1/clubs/{club_id}/questions/{question_id}:
    post:
      responses:
        '204':
          description: No Content
        '400':
          $ref: '#/components/responses/BAD_REQUEST'
        '401':
          $ref: '#/components/responses/UNAUTHORIZED'
        '403':
          $ref: '#/components/responses/FORBIDDEN'
        '404':
          $ref: '#/components/responses/NOT_FOUND'
        '409':
          $ref: '#/components/responses/CONFLICT'
        '413':
          $ref: '#/components/responses/REQUEST_ENTITY_TOO_LARGE'
        '422':
          $ref: '#/components/responses/UNPROCESSABLE_ENTITY'
        '429':
          $ref: '#/components/responses/TOO_MANY_REQUESTS'
        '503':
          $ref: '#/components/responses/SERVICE_UNAVAILABLE'
      requestBody:
        content:
          application/json:
            schema:
              $ref: '#/components/schemas/BookAnswerInput'
            example:
              keep: game
      summary: Say which figures stand. Keeper only.
      tags:
      - Clubs
      operationId: answer_book_question
      security:
      - token: []
      - cookie: []
      parameters:
      - $ref: '#/components/parameters/IdempotencyKey'
    parameters:
    - in: path
      name: club_id
      required: true
      schema:
        type: string
        minLength: 1
    - in: path
      name: question_id
      required: true
      schema:
        type: string
        minLength: 1
  /api/v1/clubs/{club_id}/results:
    get:
      parameters:
      - in: query
        name: game
        description: Every game if left out.
        schema:
          type:
          - string
          - 'null'
          enum:
          - blind-justice
          - doolittle-waite
          - jaccuse
          - witch-trial
          - null
        required: false
      - in: query
        name: after
        description: How many of the newest to pass over.
        schema:
          type: integer
          default: 0
          minimum: 0
          maximum: 1000000000
        required: false
      - in: query
        name: limit
        schema:
          type: integer
          default: 50
          minimum: 1
          maximum: 100
        required: false
      responses:
        '200':
          description: OK
          content:
            application/json:
              schema:
                $ref: '#/components/schemas/ResultPage'
        '401':
          $ref: '#/components/responses/UNAUTHORIZED'
        '403':
          $ref: '#/components/responses/FORBIDDEN'
        '404':
          $ref: '#/components/responses/NOT_FOUND'
        '414':
          $ref: '#/components/responses/REQUEST_URI_TOO_LONG'
        '422':
          $ref: '#/components/responses/UNPROCESSABLE_ENTITY'
        '429':
          $ref: '#/components/responses/TOO_MANY_REQUESTS'
        '503':
          $ref: '#/components/responses/SERVICE_UNAVAILABLE'
      summary: The club's finished games, newest first.
      tags:
      - Clubs
      security:
      - {}
      - token: []
      - cookie: []
      operationId: list_results
    parameters:
    - in: path
      name: club_id
      required: true
      schema:
        type: string
        minLength: 1
  /api/v1/clubs/{club_id}/results.csv:
    get:
      responses:
        '200':
          description: OK
          content:
            text/csv:
              schema:
                type: string
        '401':
          $ref: '#/components/responses/UNAUTHORIZED'
        '403':
          $ref: '#/components/responses/FORBIDDEN'
        '404':
          $ref: '#/components/responses/NOT_FOUND'
        '422':
          $ref: '#/components/responses/UNPROCESSABLE_ENTITY'
        '429':
          $ref: '#/components/responses/TOO_MANY_REQUESTS'
        '503':
          $ref: '#/components/responses/SERVICE_UNAVAILABLE'
      summary: Every result for a spreadsheet, with a row for each player.
      tags:
      - Clubs
      security:
      - {}
      - token: []
      - cookie: []
      operationId: export_results
    parameters:
    - in: path
      name: club_id
      required: true
      schema:
        type: string
        minLength: 1
  /api/v1/clubs/{club_id}/results/{result_id}:
    delete:
      responses:
        '204':
          description: No Content
        '400':
          $ref: '#/components/responses/BAD_REQUEST'
        '401':
          $ref: '#/components/responses/UNAUTHORIZED'
        '403':
          $ref: '#/components/responses/FORBIDDEN'
        '404':
          $ref: '#/components/responses/NOT_FOUND'
        '409':
          $ref: '#/components/responses/CONFLICT'
        '413':
          $ref: '#/components/responses/REQUEST_ENTITY_TOO_LARGE'
        '422':
          $ref: '#/components/responses/UNPROCESSABLE_ENTITY'
        '429':
          $ref: '#/components/responses/TOO_MANY_REQUESTS'
        '503':
          $ref: '#/components/responses/SERVICE_UNAVAILABLE'
      summary: Strike a game from the record, for good. The standings become as if it had never been played. Keeper only.
      tags:
      - Clubs
      operationId: delete_result
      security:
      - token: []
      - cookie: []
      parameters:
      - $ref: '#/components/parameters/IdempotencyKey'
    parameters:
    - in: path
      name: club_id
      required: true
      schema:
        type: string
        minLength: 1
    - in: path
      name: result_id
      required: true
      schema:
        type: string
        minLength: 1
  /api/v1/clubs/{club_id}/standings:
    get:
      parameters:
      - in: query
        name: game
        schema:
          type: string
          enum:
          - blind-justice
          - doolittle-waite
          - jaccuse
          - witch-trial
        required: true
      responses:
        '200':
          description: OK
          content:
            application/json:
              schema:
                $ref: '#/components/schemas/Standings'
        '401':
          $ref: '#/components/responses/UNAUTHORIZED'
        '403':
          $ref: '#/components/responses/FORBIDDEN'
        '404':
          $ref: '#/components/responses/NOT_FOUND'
        '414':
          $ref: '#/components/responses/REQUEST_URI_TOO_LONG'
        '422':
          $ref: '#/components/responses/UNPROCESSABLE_ENTITY'
        '429':
          $ref: '#/components/responses/TOO_MANY_REQUESTS'
        '503':
          $ref: '#/components/responses/SERVICE_UNAVAILABLE'
      summary: One game's standings, the chart of their ratings, and its records.
      tags:
      - Clubs
      security:
      - {}
      - token: []
      - cookie: []
      operationId: read_standings
    parameters:
    - in: path
      name: club_id
      required: true
      schema:
        type: string
        minLength: 1
  /api/v1/clubs/{club_id}/regulars/{regular_id}:
    get:
      parameters:
      - in: query
        name: game
        schema:
          type: string
          enum:
          - blind-justice
          - doolittle-waite
          - jaccuse
          - witch-trial
        required: true
      responses:
        '200':
          description: OK
          content:
            application/json:
              schema:
                $ref: '#/components/schemas/HeadToHead'
        '401':
          $ref: '#/components/responses/UNAUTHORIZED'
        '403':
          $ref: '#/components/responses/FORBIDDEN'
        '404':
          $ref: '#/components/responses/NOT_FOUND'
        '414':
          $ref: '#/components/responses/REQUEST_URI_TOO_LONG'
        '422':
          $ref: '#/components/responses/UNPROCESSABLE_ENTITY'
        '429':
          $ref: '#/components/responses/TOO_MANY_REQUESTS'
        '503':
          $ref: '#/components/responses/SERVICE_UNAVAILABLE'
      summary: How one regular has fared at a game, against each of the others.
      tags:
      - Clubs
      security:
      - {}
      - token: []
      - cookie: []
      operationId: read_head_to_head
    parameters:
    - in: path
      name: club_id
      required: true
      schema:
        type: string
        minLength: 1
    - in: path
      name: regular_id
      required: true
      schema:
        type: string
        minLength: 1
    patch:
      responses:
        '204':
          description: No Content
        '400':
          $ref: '#/components/responses/BAD_REQUEST'
        '401':
          $ref: '#/components/responses/UNAUTHORIZED'
        '403':
          $ref: '#/components/responses/FORBIDDEN'
        '404':
          $ref: '#/components/responses/NOT_FOUND'
        '409':
          $ref: '#/components/responses/CONFLICT'
        '413':
          $ref: '#/components/responses/REQUEST_ENTITY_TOO_LARGE'
        '422':
          $ref: '#/components/responses/UNPROCESSABLE_ENTITY'
        '429':
          $ref: '#/components/responses/TOO_MANY_REQUESTS'
        '503':
          $ref: '#/components/responses/SERVICE_UNAVAILABLE'
      requestBody:
        content:
          application/json:
            schema:
              $ref: '#/components/schemas/RegularNameInput'
            example:
              name: Ana B.
      summary: Rename a regular, in past results too. Keeper only.
      tags:
      - Clubs
      operationId: rename_regular
      security:
      - token: []
      - cookie: []
      parameters:
      - $ref: '#/components/parameters/IdempotencyKey'
    delete:
      responses:
        '204':
          description: No Content
        '400':
          $ref: '#/components/responses/BAD_REQUEST'
        '401':
          $ref: '#/components/responses/UNAUTHORIZED'
        '403':
          $ref: '#/components/responses/FORBIDDEN'
        '404':
          $ref: '#/components/responses/NOT_FOUND'
        '409':
          $ref: '#/components/responses/CONFLICT'
        '413':
          $ref: '#/components/responses/REQUEST_ENTITY_TOO_LARGE'
        '422':
          $ref: '#/components/responses/UNPROCESSABLE_ENTITY'
        '429':
          $ref: '#/components/responses/TOO_MANY_REQUESTS'
        '503':
          $ref: '#/components/responses/SERVICE_UNAVAILABLE'
      summary: Take somebody out of the regulars and the standings. Past results still show their name. Keeper only.
      tags:
      - Clubs
      operationId: remove_regular
      security:
      - token: []
      - cookie: []
      parameters:
      - $ref: '#/components/parameters/IdempotencyKey'
  /api/v1/clubs/{club_id}/regulars/{regular_id}/merge:
    post:
      responses:
        '204':
          description: No Content
        '400':
          $ref: '#/components/responses/BAD_REQUEST'
        '401':
          $ref: '#/components/responses/UNAUTHORIZED'
        '403':
          $ref: '#/components/responses/FORBIDDEN'
        '404':
          $ref: '#/components/responses/NOT_FOUND'
        '409':
          $ref: '#/components/responses/CONFLICT'
        '413':
          $ref: '#/components/responses/REQUEST_ENTITY_TOO_LARGE'
        '422':
          $ref: '#/components/responses/UNPROCESSABLE_ENTITY'
        '429':
          $ref: '#/components/responses/TOO_MANY_REQUESTS'
        '503':
          $ref: '#/components/responses/SERVICE_UNAVAILABLE'
      requestBody:
        content:
          application/json:
            schema:
              $ref: '#/components/schemas/SamePersonInput'
            example:
              into: 5d41402abc
      summary: Say that two regulars are one person, for good. This one's games and name go to the other. Keeper only.
      tags:
      - Clubs
      operationId: merge_regular
      security:
      - token: []
      - cookie: []
      parameters:
      - $ref: '#/components/parameters/IdempotencyKey'
    parameters:
    - in: path
      name: club_id
      required: true
      schema:
        type: string
        minLength: 1
    - in: path
      name: regular_id
      required: true
      schema:
        type: string
        minLength: 1
  /api/v1/clubs/{club_id}/merge:
    post:
      responses:
        '200':
          description: OK
          content:
            application/json:
              schema:
                $ref: '#/components/schemas/ClubView'
        '400':
          $ref: '#/components/responses/BAD_REQUEST'
        '401':
          $ref: '#/components/responses/UNAUTHORIZED'
        '403':
          $ref: '#/components/responses/FORBIDDEN'
        '404':
          $ref: '#/components/responses/NOT_FOUND'
        '409':
          $ref: '#/components/responses/CONFLICT'
        '413':
          $ref: '#/components/responses/REQUEST_ENTITY_TOO_LARGE'
        '422':
          $ref: '#/components/responses/UNPROCESSABLE_ENTITY'
        '429':
          $ref: '#/components/responses/TOO_MANY_REQUESTS'
        '503':
          $ref: '#/components/responses/SERVICE_UNAVAILABLE'
      requestBody:
        content:
          application/json:
            schema:
              $ref: '#/components/schemas/OtherClubInput'
            example:
              token: club.…
      summary: Make another club part of this one, for good. It takes a keeper of each.
      description: Regulars with one name become one. The other club's id, tokens and tables now lead here.
      tags:
      - Clubs
      operationId: merge_club
      security:
      - token: []
      - cookie: []
      parameters:
      - $ref: '#/components/parameters/IdempotencyKey'
    parameters:
    - in: path
      name: club_id
      required: true
      schema:
        type: string
        minLength: 1
  /api/v1/clubs/{club_id}/export:
    get:
      responses:
        '200':
          description: OK
          content:
            application/json:
              schema:
                type: object
                description: 'A club''s file. Keep it as it is: a checksum covers it.'
        '401':
          $ref: '#/components/responses/UNAUTHORIZED'
        '403':
          $ref: '#/components/responses/FORBIDDEN'
        '404':
          $ref: '#/components/responses/NOT_FOUND'
        '422':
          $ref: '#/components/responses/UNPROCESSABLE_ENTITY'
        '429':
          $ref: '#/components/responses/TOO_MANY_REQUESTS'
        '503':
          $ref: '#/components/responses/SERVICE_UNAVAILABLE'
      summary: The whole club as one file, with its Verdict Books and without any token. Keeper only.
      tags:
      - Clubs
      operationId: export_club
      security:
      - token: []
      - cookie: []
    parameters:
    - in: path
      name: club_id
      required: true
      schema:
        type: string
        minLength: 1
  /api/v1/clubs/import:
    post:
      parameters:
      - in: query
        name: merge
        description: Adds the file to the caller's own club. What that has already isn't added twice.
        schema:
          type: boolean
          default: false
        required: false
      - $ref: '#/components/parameters/Passphrase'
      - $ref: '#/components/parameters/IdempotencyKey'
      responses:
        '201':
          description: Created
          content:
            application/json:
              schema:
                $ref: '#/components/schemas/ClubAdmission'
        '400':
          $ref: '#/components/responses/BAD_REQUEST'
        '401':
          $ref: '#/components/responses/UNAUTHORIZED'
        '403':
          $ref: '#/components/responses/FORBIDDEN'
        '404':
          $ref: '#/components/responses/NOT_FOUND'
        '409':
          $ref: '#/components/responses/CONFLICT'
        '413':
          $ref: '#/components/responses/REQUEST_ENTITY_TOO_LARGE'
        '414':
          $ref: '#/components/responses/REQUEST_URI_TOO_LONG'
        '422':
          $ref: '#/components/responses/UNPROCESSABLE_ENTITY'
        '429':
          $ref: '#/components/responses/TOO_MANY_REQUESTS'
        '503':
          $ref: '#/components/responses/SERVICE_UNAVAILABLE'
      summary: Make a club of a file of up to 48 MB. The token is its keeper's.
      description: If the app keeps a club that has anything in it, this is 409 without `merge`.
      tags:
      - Clubs
      security:
      - {}
      - token: []
      - cookie: []
      requestBody:
        content:
          application/json:
            schema:
              type: object
              description: 'A club''s file. Keep it as it is: a checksum covers it.'
            example:
              kind: courtclerk-club
              format: 1
              checksum: …
      operationId: import_club
  /api/v1/server:
    get:
      responses:
        '200':
          description: OK
          content:
            application/json:
              schema:
                $ref: '#/components/schemas/ServerFacts'
        '404':
          $ref: '#/components/responses/NOT_FOUND'
        '422':
          $ref: '#/components/responses/UNPROCESSABLE_ENTITY'
        '429':
          $ref: '#/components/responses/TOO_MANY_REQUESTS'
        '503':
          $ref: '#/components/responses/SERVICE_UNAVAILABLE'
      summary: This server's push key and kind of HTTPS.
      tags:
      - Server
      security: []
      operationId: read_server
  /api/v1/games/{game}/texts:
    get:
      responses:
        '200':
          description: OK
          content:
            application/json:
              schema:
                $ref: '#/components/schemas/Texts'
        '404':
          $ref: '#/components/responses/NOT_FOUND'
        '422':
          $ref: '#/components/responses/UNPROCESSABLE_ENTITY'
        '429':
          $ref: '#/components/responses/TOO_MANY_REQUESTS'
        '503':
          $ref: '#/components/responses/SERVICE_UNAVAILABLE'
      summary: All of a game's built-in texts, in the language of `Accept-Language`.
      tags:
      - Translations
      security: []
      operationId: read_game_texts
    parameters:
    - in: path
      name: game
      required: true
      schema:
        type: string
        minLength: 1
  /api/v1/tables/{code}/texts:
    get:
      responses:
        '200':
          description: OK
          content:
            application/json:
              schema:
                $ref: '#/components/schemas/Texts'
        '401':
          $ref: '#/components/responses/UNAUTHORIZED'
        '403':
          $ref: '#/components/responses/FORBIDDEN'
        '404':
          $ref: '#/components/responses/NOT_FOUND'
        '422':
          $ref: '#/components/responses/UNPROCESSABLE_ENTITY'
        '429':
          $ref: '#/components/responses/TOO_MANY_REQUESTS'
        '503':
          $ref: '#/components/responses/SERVICE_UNAVAILABLE'
      summary: The built-in texts that this table plays with, in the language of `Accept-Language`.
      description: Where it plays the owners' own, the group is empty. The reply doesn't depend on what has been dealt.
      tags:
      - Translations
      operationId: read_table_texts
      security:
      - token: []
      - cookie: []
    parameters:
    - in: path
      name: code
      required: true
      schema:
        type: string
        description: Case and spaces don't matter.
        examples:
        - K7MXA3
  /api/v1/host/backups:
    get:
      responses:
        '200':
          description: OK
          content:
            application/json:
              schema:
                $ref: '#/components/schemas/HostBackups'
        '401':
          $ref: '#/components/responses/UNAUTHORIZED'
        '403':
          $ref: '#/components/responses/FORBIDDEN'
        '404':
          $ref: '#/components/responses/NOT_FOUND'
        '422':
          $ref: '#/components/responses/UNPROCESSABLE_ENTITY'
        '429':
          $ref: '#/components/responses/TOO_MANY_REQUESTS'
        '503':
          $ref: '#/components/responses/SERVICE_UNAVAILABLE'
      summary: The backups in `--backup-dir`. This answers while the store is down.
      tags:
      - Host
      security:
      - token: []
      operationId: list_backups
    post:
      responses:
        '202':
          description: Accepted
          content:
            application/json:
              schema:
                $ref: '#/components/schemas/BackupJob'
        '400':
          $ref: '#/components/responses/BAD_REQUEST'
        '401':
          $ref: '#/components/responses/UNAUTHORIZED'
        '403':
          $ref: '#/components/responses/FORBIDDEN'
        '404':
          $ref: '#/components/responses/NOT_FOUND'
        '409':
          $ref: '#/components/responses/CONFLICT'
        '413':
          $ref: '#/components/responses/REQUEST_ENTITY_TOO_LARGE'
        '422':
          $ref: '#/components/responses/UNPROCESSABLE_ENTITY'
        '429':
          $ref: '#/components/responses/TOO_MANY_REQUESTS'
        '503':
          $ref: '#/components/responses/SERVICE_UNAVAILABLE'
      summary: Make a backup now. Rotation leaves it alone.
      tags:
      - Host
      security:
      - token: []
      operationId: make_backup
  /api/v1/host/backups/import:
    post:
      responses:
        '201':
          description: Created
          content:
            application/json:
              schema:
                $ref: '#/components/schemas/HostBackup'
        '400':
          $ref: '#/components/responses/BAD_REQUEST'
        '401':
          $ref: '#/components/responses/UNAUTHORIZED'
        '403':
          $ref: '#/components/responses/FORBIDDEN'
        '404':
          $ref: '#/components/responses/NOT_FOUND'
        '409':
          $ref: '#/components/responses/CONFLICT'
        '413':
          $ref: '#/components/responses/REQUEST_ENTITY_TOO_LARGE'
        '422':
          $ref: '#/components/responses/UNPROCESSABLE_ENTITY'
        '429':
          $ref: '#/components/responses/TOO_MANY_REQUESTS'
        '503':
          $ref: '#/components/responses/SERVICE_UNAVAILABLE'
      summary: Add a backup's file of up to 1 GB to the folder. Nothing is restored yet.
      tags:
      - Host
      security:
      - token: []
      requestBody:
        content:
          application/gzip:
            schema:
              type: string
              contentMediaType: application/gzip
      operationId: upload_backup
  /api/v1/host/backups/{name}:
    get:
      responses:
        '200':
          description: OK
          content:
            application/gzip:
              schema:
                type: string
                contentMediaType: application/gzip
        '401':
          $ref: '#/components/responses/UNAUTHORIZED'
        '403':
          $ref: '#/components/responses/FORBIDDEN'
        '404':
          $ref: '#/components/responses/NOT_FOUND'
        '422':
          $ref: '#/components/responses/UNPROCESSABLE_ENTITY'
        '429':
          $ref: '#/components/responses/TOO_MANY_REQUESTS'
        '503':
          $ref: '#/components/responses/SERVICE_UNAVAILABLE'
      summary: A backup's file. It holds hidden cards and the push key.
      tags:
      - Host
      security:
      - token: []
      operationId: download_backup
    parameters:
    - in: path
      name: name
      required: true
      schema:
        type: string
        minLength: 1
    delete:
      responses:
        '204':
          description: No Content
        '400':
          $ref: '#/components/responses/BAD_REQUEST'
        '401':
          $ref: '#/components/responses/UNAUTHORIZED'
        '403':
          $ref: '#/components/responses/FORBIDDEN'
        '404':
          $ref: '#/components/responses/NOT_FOUND'
        '409':
          $ref: '#/components/responses/CONFLICT'
        '413':
          $ref: '#/components/responses/REQUEST_ENTITY_TOO_LARGE'
        '422':
          $ref: '#/components/responses/UNPROCESSABLE_ENTITY'
        '429':
          $ref: '#/components/responses/TOO_MANY_REQUESTS'
        '503':
          $ref: '#/components/responses/SERVICE_UNAVAILABLE'
      summary: Delete a backup's file.
      tags:
      - Host
      security:
      - token: []
      operationId: delete_backup
  /api/v1/host/backups/{name}/restore:
    post:
      responses:
        '202':
          description: Accepted
          content:
            application/json:
              schema:
                $ref: '#/components/schemas/BackupJob'
        '400':
          $ref: '#/components/responses/BAD_REQUEST'
        '401':
          $ref: '#/components/responses/UNAUTHORIZED'
        '403':
          $ref: '#/components/responses/FORBIDDEN'
        '404':
          $ref: '#/components/responses/NOT_FOUND'
        '409':
          $ref: '#/components/responses/CONFLICT'
        '413':
          $ref: '#/components/responses/REQUEST_ENTITY_TOO_LARGE'
        '422':
          $ref: '#/components/responses/UNPROCESSABLE_ENTITY'
        '429':
          $ref: '#/components/responses/TOO_MANY_REQUESTS'
        '503':
          $ref: '#/components/responses/SERVICE_UNAVAILABLE'
      summary: Take what the backup holds back to how it was then. The present is backed up first, and the rest stays.
      tags:
      - Host
      security:
      - token: []
      operationId: restore_backup
    parameters:
    - in: path
      name: name
      required: true
      schema:
        type: string
        minLength: 1
  /api/v1/host:
    get:
      responses:
        '200':
          description: OK
          content:
            application/json:
              schema:
                $ref: '#/components/schemas/HostFacts'
        '401':
          $ref: '#/components/responses/UNAUTHORIZED'
        '403':
          $ref: '#/components/responses/FORBIDDEN'
        '404':
          $ref: '#/components/responses/NOT_FOUND'
        '422':
          $ref: '#/components/responses/UNPROCESSABLE_ENTITY'
        '429':
          $ref: '#/components/responses/TOO_MANY_REQUESTS'
        '503':
          $ref: '#/components/responses/SERVICE_UNAVAILABLE'
      summary: How the server is, and where phones find it. This answers while the store is down.
      tags:
      - Host
      security:
      - token: []
      operationId: read_host
  /api/v1/host/address:
    put:
      responses:
        '200':
          description: OK
          content:
            application/json:
              schema:
                $ref: '#/components/schemas/HostFacts'
        '400':
          $ref: '#/components/responses/BAD_REQUEST'
        '401':
          $ref: '#/components/responses/UNAUTHORIZED'
        '403':
          $ref: '#/components/responses/FORBIDDEN'
        '404':
          $ref: '#/components/responses/NOT_FOUND'
        '409':
          $ref: '#/components/responses/CONFLICT'
        '413':
          $ref: '#/components/responses/REQUEST_ENTITY_TOO_LARGE'
        '422':
          $ref: '#/components/responses/UNPROCESSABLE_ENTITY'
        '429':
          $ref: '#/components/responses/TOO_MANY_REQUESTS'
        '503':
          $ref: '#/components/responses/SERVICE_UNAVAILABLE'
      requestBody:
        content:
          application/json:
            schema:
              $ref: '#/components/schemas/ChosenAddressInput'
            example:
              host: 192.168.1.20
      summary: Send phones to another of the `choices`, for as long as the machine has it.
      tags:
      - Host
      security:
      - token: []
      operationId: choose_address
  /api/v1/host/contents:
    get:
      parameters:
      - in: query
        name: q
        description: Words to find among codes, games and names.
        schema:
          type: string
          default: ''
          minLength: 0
          maxLength: 200
        required: false
      responses:
        '200':
          description: OK
          content:
            application/json:
              schema:
                $ref: '#/components/schemas/Hosted'
        '401':
          $ref: '#/components/responses/UNAUTHORIZED'
        '403':
          $ref: '#/components/responses/FORBIDDEN'
        '404':
          $ref: '#/components/responses/NOT_FOUND'
        '414':
          $ref: '#/components/responses/REQUEST_URI_TOO_LONG'
        '422':
          $ref: '#/components/responses/UNPROCESSABLE_ENTITY'
        '429':
          $ref: '#/components/responses/TOO_MANY_REQUESTS'
        '503':
          $ref: '#/components/responses/SERVICE_UNAVAILABLE'
      summary: The tables and clubs on this server.
      tags:
      - Host
      security:
      - token: []
      operationId: list_hosted
  /api/v1/host/tables/{code}/recovery:
    post:
      responses:
        '201':
          description: Created
          content:
            application/json:
              schema:
                $ref: '#/components/schemas/HostLink'
        '400':
          $ref: '#/components/responses/BAD_REQUEST'
        '401':
          $ref: '#/components/responses/UNAUTHORIZED'
        '403':
          $ref: '#/components/responses/FORBIDDEN'
        '404':
          $ref: '#/components/responses/NOT_FOUND'
        '409':
          $ref: '#/components/responses/CONFLICT'
        '413':
          $ref: '#/components/responses/REQUEST_ENTITY_TOO_LARGE'
        '422':
          $ref: '#/components/responses/UNPROCESSABLE_ENTITY'
        '429':
          $ref: '#/components/responses/TOO_MANY_REQUESTS'
        '503':
          $ref: '#/components/responses/SERVICE_UNAVAILABLE'
      summary: A link that makes a phone the table's Clerk. It works once, for 15 minutes.
      tags:
      - Host
      security:
      - token: []
      operationId: recover_table
    parameters:
    - in: path
      name: code
      required: true
      schema:
        type: string
        description: Case and spaces don't matter.
        examples:
        - K7MXA3
  /api/v1/host/tables/{code}/export:
    get:
      responses:
        '200':
          description: OK
          content:
            application/json:
              schema:
                $ref: '#/components/schemas/Save'
        '401':
          $ref: '#/components/responses/UNAUTHORIZED'
        '403':
          $ref: '#/components/responses/FORBIDDEN'
        '404':
          $ref: '#/components/responses/NOT_FOUND'
        '422':
          $ref: '#/components/responses/UNPROCESSABLE_ENTITY'
        '429':
          $ref: '#/components/responses/TOO_MANY_REQUESTS'
        '503':
          $ref: '#/components/responses/SERVICE_UNAVAILABLE'
      summary: The table as a file. If that holds hidden cards, the journal tells the table.
      tags:
      - Host
      security:
      - token: []
      operationId: export_hosted_table
    parameters:
    - in: path
      name: code
      required: true
      schema:
        type: string
        description: Case and spaces don't matter.
        examples:
        - K7MXA3
  /api/v1/host/tables/{code}:
    delete:
      responses:
        '204':
          description: No Content
        '400':
          $ref: '#/components/responses/BAD_REQUEST'
        '401':
          $ref: '#/components/responses/UNAUTHORIZED'
        '403':
          $ref: '#/components/responses/FORBIDDEN'
        '404':
          $ref: '#/components/responses/NOT_FOUND'
        '409':
          $ref: '#/components/responses/CONFLICT'
        '413':
          $ref: '#/components/responses/REQUEST_ENTITY_TOO_LARGE'
        '422':
          $ref: '#/components/responses/UNPROCESSABLE_ENTITY'
        '429':
          $ref: '#/components/responses/TOO_MANY_REQUESTS'
        '503':
          $ref: '#/components/responses/SERVICE_UNAVAILABLE'
      summary: Delete a table for good. Its club keeps its result.
      tags:
      - Host
      security:
      - token: []
      operationId: delete_hosted_table
    parameters:
    - in: path
      name: code
      required: true
      schema:
        type: string
        description: Case and spaces don't matter.
        examples:
        - K7MXA3
  /api/v1/host/clubs/{club_id}/recovery:
    post:
      responses:
        '201':
          description: Created
          content:
            application/json:
              schema:
                $ref: '#/components/schemas/HostLink'
        '400':
          $ref: '#/components/responses/BAD_REQUEST'
        '401':
          $ref: '#/components/responses/UNAUTHORIZED'
        '403':
          $ref: '#/components/responses/FORBIDDEN'
        '404':
          $ref: '#/components/responses/NOT_FOUND'
        '409':
          $ref: '#/components/responses/CONFLICT'
        '413':
          $ref: '#/components/responses/REQUEST_ENTITY_TOO_LARGE'
        '422':
          $ref: '#/components/responses/UNPROCESSABLE_ENTITY'
        '429':
          $ref: '#/components/responses/TOO_MANY_REQUESTS'
        '503':
          $ref: '#/components/responses/SERVICE_UNAVAILABLE'
      summary: A link that makes a phone a keeper of the club. It works once, for a day.
      tags:
      - Host
      security:
      - token: []
      operationId: recover_club
    parameters:
    - in: path
      name: club_id
      required: true
      schema:
        type: string
        minLength: 1
  /api/v1/host/clubs/{club_id}/export:
    get:
      responses:
        '200':
          description: OK
          content:
            application/json:
              schema:
                type: object
                description: A club's file.
        '401':
          $ref: '#/components/responses/UNAUTHORIZED'
        '403':
          $ref: '#/components/responses/FORBIDDEN'
        '404':
          $ref: '#/components/responses/NOT_FOUND'
        '422':
          $ref: '#/components/responses/UNPROCESSABLE_ENTITY'
        '429':
          $ref: '#/components/responses/TOO_MANY_REQUESTS'
        '503':
          $ref: '#/components/responses/SERVICE_UNAVAILABLE'
      summary: The club as a file, with its Verdict Books.
      tags:
      - Host
      security:
      - token: []
      operationId: export_hosted_club
    parameters:
    - in: path
      name: club_id
      required: true
      schema:
        type: string
        minLength: 1
  /api/v1/host/clubs/{club_id}:
    delete:
      responses:
        '204':
          description: No Content
        '400':
          $ref: '#/components/responses/BAD_REQUEST'
        '401':
          $ref: '#/components/responses/UNAUTHORIZED'
        '403':
          $ref: '#/components/responses/FORBIDDEN'
        '404':
          $ref: '#/components/responses/NOT_FOUND'
        '409':
          $ref: '#/components/responses/CONFLICT'
        '413':
          $ref: '#/components/responses/REQUEST_ENTITY_TOO_LARGE'
        '422':
          $ref: '#/components/responses/UNPROCESSABLE_ENTITY'
        '429':
          $ref: '#/components/responses/TOO_MANY_REQUESTS'
        '503':
          $ref: '#/components/responses/SERVICE_UNAVAILABLE'
      summary: Delete a club for good. Its books and tables stay.
      tags:
      - Host
      security:
      - token: []
      operationId: delete_hosted_club
    parameters:
    - in: path
      name: club_id
      required: true
      schema:
        type: string
        minLength: 1
tags:
- name: Tables
  description: Opening, following, saving and ending a table.
- name: Seats
  description: Seats, phones and the Clerk's role.
- name: Play
  description: Starting and ending a game, and taking steps back.
- name: Blind Justice
  description: The commands of Blind Justice.
- name: Doolittle & Waite
  description: The commands of Doolittle & Waite.
- name: J'Accuse!
  description: The commands of J'Accuse!.
- name: 'Lawyer Up: Witch Trial'
  description: 'The commands of Lawyer Up: Witch Trial.'
- name: Verdict Books
  description: Looking up, importing and editing Blind Justice's Verdict Books.
- name: Photographed pages
  description: Reading a Verdict Book's figures from photos. It needs the `photos` extra.
- name: Accepted verdicts
  description: What Blind Justice's Verdict Book would have given, once the game is over.
- name: Trial calculator
  description: A Doolittle & Waite trial, worked out without a table.
- name: Clubs
  description: A group's shelf, regulars and results. A club is read with its id, and changed with a keeper's token. In place
    of the id, `mine` means the club of the caller's token, and `followed` the one in a reader's cookie.
- name: Server
  description: What the app needs to know of this server.
- name: Translations
  description: Views and journals hold the built-in texts in English. These translate them.
- name: Host
  description: The host page. The bearer token is the key in the link that `courtclerk serve` prints.
openapi: 3.1.0
components:
  schemas:
    Problem:
      type: object
      properties:
        type:
          type: string
        title:
          type: string
        status:
          type: integer
        code:
          type: string
          description: Stable, for programs.
        detail:
          type: string
          description: For the player, in the language that `Content-Language` names.
      required:
      - code
      - detail
      - status
      - title
      - type
      additionalProperties: false
    PaginationMetadataSchema:
      type: object
      properties:
        total:
          type: integer
          description: Total number of items.
        total_pages:
          type: integer
          description: Total number of pages.
        first_page:
          type: integer
          description: First available page number.
        last_page:
          type: integer
          description: Last available page number.
        page:
          type: integer
          description: Current page number.
        previous_page:
          type: integer
          description: Previous page number.
        next_page:
          type: integer
          description: Next page number.
      additionalProperties: false
    Save:
      type: object
      description: 'An exported table. Keep it as it is: a checksum covers the rest.'
      required:
      - kind
      - format
      - game
      - checksum
      properties:
        format:
          type: integer
        kind:
          type: string
        game:
          type: string
        checksum:
          type: string
    StreamEvent:
      type: object
      description: 'One event of a table''s stream: a single `data:` line and a blank one, with no `event` or `id`.'
      required:
      - data
      properties:
        data:
          type: string
          contentMediaType: application/json
          contentSchema:
            $ref: '#/components/schemas/View'
    CommonEntryKind:
      type: string
      enum:
      - table-opened
      - options-changed
      - player-added
      - player-removed
      - renamed
      - seats-ordered
      - seat-claimed
      - seat-requested
      - claim-declined
      - seat-freed
      - phone-changed
      - teammate-joined
      - table-locked
      - table-unlocked
      - clerk-handed-over
      - clerk-taken-over
      - clerk-recovered
      - member-joined
      - member-moved
      - member-left
      - teams-spread
      - went-home
      - clerk-plays-seat
      - computer-seated
      - computer-unseated
      - computer-failed
      - computers-resumed
      - computer-said
      - computer-reasoned
      - hand-looked-at
      - book-opened
      - book-copied
      - undo
      - redo
      - clock-given-back
      - finished-early
      - playing-again
      - next-table-deleted
      - exported
      - imported
      - game-started
      - game-over
      - transfer
      - payment-reversed
      - clock-paused
      - clock-resumed
      - clock-extended
    TableOpenedEntry:
      type: object
      description: The table was made.
      required:
      - kind
      - data
      properties:
        kind:
          type: string
          enum:
          - table-opened
        data:
          type: object
          properties: {}
          additionalProperties: false
          required: []
    OptionsChangedEntry:
      type: object
      description: The Clerk changed the game or its options.
      required:
      - kind
      - data
      properties:
        kind:
          type: string
          enum:
          - options-changed
        data:
          type: object
          properties: {}
          additionalProperties: false
          required: []
    PlayerAddedEntry:
      type: object
      description: A seat was added.
      required:
      - kind
      - data
      properties:
        kind:
          type: string
          enum:
          - player-added
        data:
          type: object
          properties:
            name:
              type: string
          required:
          - name
          additionalProperties: false
    PlayerRemovedEntry:
      type: object
      description: A seat was removed before the start.
      required:
      - kind
      - data
      properties:
        kind:
          type: string
          enum:
          - player-removed
        data:
          type: object
          properties:
            name:
              type: string
          required:
          - name
          additionalProperties: false
    RenamedEntry:
      type: object
      description: A player, a firm or a member took another name.
      required:
      - kind
      - data
      properties:
        kind:
          type: string
          enum:
          - renamed
        data:
          type: object
          properties:
            was:
              type: string
            name:
              type: string
          required:
          - was
          - name
          additionalProperties: false
    SeatsOrderedEntry:
      type: object
      description: The Clerk changed the order of the seats.
      required:
      - kind
      - data
      properties:
        kind:
          type: string
          enum:
          - seats-ordered
        data:
          type: object
          properties:
            names:
              type: array
              items:
                type: string
          required:
          - names
          additionalProperties: false
    SeatClaimedEntry:
      type: object
      description: A phone took a seat.
      required:
      - kind
      - data
      properties:
        kind:
          type: string
          enum:
          - seat-claimed
        data:
          type: object
          properties:
            name:
              type: string
          required:
          - name
          additionalProperties: false
    SeatRequestedEntry:
      type: object
      description: A phone asked the Clerk for a seat.
      required:
      - kind
      - data
      properties:
        kind:
          type: string
          enum:
          - seat-requested
        data:
          type: object
          properties:
            name:
              type: string
          required:
          - name
          additionalProperties: false
    ClaimDeclinedEntry:
      type: object
      description: The Clerk turned that request down.
      required:
      - kind
      - data
      properties:
        kind:
          type: string
          enum:
          - claim-declined
        data:
          type: object
          properties:
            name:
              type: string
          required:
          - name
          additionalProperties: false
    SeatFreedEntry:
      type: object
      description: A seat no longer has a phone.
      required:
      - kind
      - data
      properties:
        kind:
          type: string
          enum:
          - seat-freed
        data:
          type: object
          properties:
            name:
              type: string
          required:
          - name
          additionalProperties: false
    PhoneChangedEntry:
      type: object
      description: A player carried on from another phone.
      required:
      - kind
      - data
      properties:
        kind:
          type: string
          enum:
          - phone-changed
        data:
          type: object
          properties:
            name:
              type:
              - string
              - 'null'
              description: Null for a Clerk with no seat.
          required:
          - name
          additionalProperties: false
    TeammateJoinedEntry:
      type: object
      description: A second phone now shares a seat.
      required:
      - kind
      - data
      properties:
        kind:
          type: string
          enum:
          - teammate-joined
        data:
          type: object
          properties:
            name:
              type:
              - string
              - 'null'
          required:
          - name
          additionalProperties: false
    TableLockedEntry:
      type: object
      description: The Clerk closed the table to newcomers.
      required:
      - kind
      - data
      properties:
        kind:
          type: string
          enum:
          - table-locked
        data:
          type: object
          properties: {}
          additionalProperties: false
          required: []
    TableUnlockedEntry:
      type: object
      description: The Clerk opened the table to newcomers.
      required:
      - kind
      - data
      properties:
        kind:
          type: string
          enum:
          - table-unlocked
        data:
          type: object
          properties: {}
          additionalProperties: false
          required: []
    ClerkHandedOverEntry:
      type: object
      description: The Clerk made somebody else the Clerk.
      required:
      - kind
      - data
      properties:
        kind:
          type: string
          enum:
          - clerk-handed-over
        data:
          type: object
          properties:
            name:
              type: string
          required:
          - name
          additionalProperties: false
    ClerkTakenOverEntry:
      type: object
      description: A player took over from a Clerk who had gone.
      required:
      - kind
      - data
      properties:
        kind:
          type: string
          enum:
          - clerk-taken-over
        data:
          type: object
          properties:
            name:
              type:
              - string
              - 'null'
          required:
          - name
          additionalProperties: false
    ClerkRecoveredEntry:
      type: object
      description: A new phone became the Clerk, by the recovery code.
      required:
      - kind
      - data
      properties:
        kind:
          type: string
          enum:
          - clerk-recovered
        data:
          type: object
          properties: {}
          additionalProperties: false
          required: []
    MemberJoinedEntry:
      type: object
      description: 'With teams: a person joined a firm.'
      required:
      - kind
      - data
      properties:
        kind:
          type: string
          enum:
          - member-joined
        data:
          type: object
          properties:
            name:
              type: string
            firm:
              type: string
          required:
          - name
          - firm
          additionalProperties: false
    MemberMovedEntry:
      type: object
      description: 'With teams: a person changed firms.'
      required:
      - kind
      - data
      properties:
        kind:
          type: string
          enum:
          - member-moved
        data:
          type: object
          properties:
            name:
              type: string
            firm:
              type: string
          required:
          - name
          - firm
          additionalProperties: false
    MemberLeftEntry:
      type: object
      description: 'With teams: a person left their firm.'
      required:
      - kind
      - data
      properties:
        kind:
          type: string
          enum:
          - member-left
        data:
          type: object
          properties:
            name:
              type: string
            firm:
              type: string
          required:
          - name
          - firm
          additionalProperties: false
    TeamsSpreadEntry:
      type: object
      description: 'With teams: the Clerk evened the firms out.'
      required:
      - kind
      - data
      properties:
        kind:
          type: string
          enum:
          - teams-spread
        data:
          type: object
          properties: {}
          additionalProperties: false
          required: []
    WentHomeEntry:
      type: object
      description: A player left, and the game carries on without them.
      required:
      - kind
      - data
      properties:
        kind:
          type: string
          enum:
          - went-home
        data:
          type: object
          properties:
            name:
              type: string
          required:
          - name
          additionalProperties: false
    ClerkPlaysSeatEntry:
      type: object
      description: A player left whom the game can't do without, so the Clerk plays their seat.
      required:
      - kind
      - data
      properties:
        kind:
          type: string
          enum:
          - clerk-plays-seat
        data:
          type: object
          properties:
            name:
              type: string
          required:
          - name
          additionalProperties: false
    ComputerSeatedEntry:
      type: object
      description: A computer took a seat, or its level or pace was changed.
      required:
      - kind
      - data
      properties:
        kind:
          type: string
          enum:
          - computer-seated
        data:
          type: object
          properties:
            name:
              type: string
            level:
              type: string
              enum:
              - easy
              - sharp
          required:
          - name
          - level
          additionalProperties: false
    ComputerUnseatedEntry:
      type: object
      description: The Clerk took a seat back from its computer.
      required:
      - kind
      - data
      properties:
        kind:
          type: string
          enum:
          - computer-unseated
        data:
          type: object
          properties:
            name:
              type: string
          required:
          - name
          additionalProperties: false
    ComputerFailedEntry:
      type: object
      description: A computer found no move, so the Clerk plays its seat.
      required:
      - kind
      - data
      properties:
        kind:
          type: string
          enum:
          - computer-failed
        data:
          type: object
          properties:
            name:
              type: string
          required:
          - name
          additionalProperties: false
    ComputersResumedEntry:
      type: object
      description: The Clerk let the computers play on.
      required:
      - kind
      - data
      properties:
        kind:
          type: string
          enum:
          - computers-resumed
        data:
          type: object
          properties: {}
          additionalProperties: false
          required: []
    ComputerSaidEntry:
      type: object
      description: A computer's line, made of public facts, with the move of the same step.
      required:
      - kind
      - data
      properties:
        kind:
          type: string
          enum:
          - computer-said
        data:
          type: object
          properties:
            seat:
              type: integer
            remark:
              type: string
            facts:
              type: object
              additionalProperties: {}
          required:
          - seat
          - remark
          - facts
          additionalProperties: false
    ComputerReasonedEntry:
      type: object
      description: Why a computer made the move of the same step. The journal shows it only once the game is over.
      required:
      - kind
      - data
      properties:
        kind:
          type: string
          enum:
          - computer-reasoned
        data:
          type: object
          properties:
            seat:
              type: integer
            remark:
              type: string
            facts:
              type: object
              additionalProperties: {}
          required:
          - seat
          - remark
          - facts
          additionalProperties: false
    HandLookedAtEntry:
      type: object
      description: The Clerk's phone showed a seat's hidden cards.
      required:
      - kind
      - data
      properties:
        kind:
          type: string
          enum:
          - hand-looked-at
        data:
          type: object
          properties:
            name:
              type: string
          required:
          - name
          additionalProperties: false
    BookOpenedEntry:
      type: object
      description: The Clerk was shown the Verdict Book's figures for accepted verdicts.
      required:
      - kind
      - data
      properties:
        kind:
          type: string
          enum:
          - book-opened
        data:
          type: object
          properties: {}
          additionalProperties: false
          required: []
    BookCopiedEntry:
      type: object
      description: The table's Verdict Book was copied.
      required:
      - kind
      - data
      properties:
        kind:
          type: string
          enum:
          - book-copied
        data:
          type: object
          properties: {}
          additionalProperties: false
          required: []
    Retold:
      type: object
      properties:
        kind:
          type: string
        data:
          type: object
          description: As in a `JournalEntry` of this `kind`.
          additionalProperties: {}
      required:
      - data
      - kind
      additionalProperties: false
    UndoEntry:
      type: object
      description: The Clerk took a step back.
      required:
      - kind
      - data
      properties:
        kind:
          type: string
          enum:
          - undo
        data:
          type: object
          properties:
            step:
              type: integer
            entries:
              type:
              - array
              - 'null'
              description: That step's public entries.
              items:
                $ref: '#/components/schemas/Retold'
          required:
          - step
          additionalProperties: false
    RedoEntry:
      type: object
      description: The Clerk made an undone step again.
      required:
      - kind
      - data
      properties:
        kind:
          type: string
          enum:
          - redo
        data:
          type: object
          properties:
            step:
              type: integer
            entries:
              type:
              - array
              - 'null'
              description: That step's public entries.
              items:
                $ref: '#/components/schemas/Retold'
          required:
          - step
          additionalProperties: false
    ClockGivenBackEntry:
      type: object
      description: The server was away during a countdown, and gave the time back.
      required:
      - kind
      - data
      properties:
        kind:
          type: string
          enum:
          - clock-given-back
        data:
          type: object
          properties:
            seconds:
              type: integer
              description: What the countdown now has left.
            away_seconds:
              type: integer
          required:
          - seconds
          - away_seconds
          additionalProperties: false
    FinishedEarlyEntry:
      type: object
      description: The Clerk ended the game.
      required:
      - kind
      - data
      properties:
        kind:
          type: string
          enum:
          - finished-early
        data:
          type: object
          properties: {}
          additionalProperties: false
          required: []
    PlayingAgainEntry:
      type: object
      description: The Clerk opened the next table.
      required:
      - kind
      - data
      properties:
        kind:
          type: string
          enum:
          - playing-again
        data:
          type: object
          properties:
            game:
              type: string
          required:
          - game
          additionalProperties: false
    NextTableDeletedEntry:
      type: object
      description: That next table was deleted.
      required:
      - kind
      - data
      properties:
        kind:
          type: string
          enum:
          - next-table-deleted
        data:
          type: object
          properties: {}
          additionalProperties: false
          required: []
    ExportedEntry:
      type: object
      description: The table was saved to a file, with its secrets.
      required:
      - kind
      - data
      properties:
        kind:
          type: string
          enum:
          - exported
        data:
          type: object
          properties: {}
          additionalProperties: false
          required: []
    ImportedEntry:
      type: object
      description: The table was made from a file.
      required:
      - kind
      - data
      properties:
        kind:
          type: string
          enum:
          - imported
        data:
          type: object
          properties: {}
          additionalProperties: false
          required: []
    GameStartedEntry:
      type: object
      description: The game began.
      required:
      - kind
      - data
      properties:
        kind:
          type: string
          enum:
          - game-started
        data:
          type: object
          properties: {}
          additionalProperties: false
          required: []
    GameOverEntry:
      type: object
      description: The game ended.
      required:
      - kind
      - data
      properties:
        kind:
          type: string
          enum:
          - game-over
        data:
          type: object
          properties:
            winners:
              type: array
              items:
                type: integer
            losers:
              type: array
              items:
                type: integer
            reason:
              type: string
              description: As the view's `end_reason`.
          required:
          - winners
          - losers
          - reason
          additionalProperties: false
    TransferEntry:
      type: object
      description: Money moved.
      required:
      - kind
      - data
      properties:
        kind:
          type: string
          enum:
          - transfer
        data:
          type: object
          properties:
            payer:
              type:
              - integer
              - 'null'
              description: Null is the court.
            payee:
              type:
              - integer
              - 'null'
              description: Null is the court.
            amount:
              type: integer
            reason:
              type: string
              description: Such as `stake`, `jury-award`, `settlement`, `damages` or `reversal`.
            note:
              type:
              - string
              - 'null'
            cash:
              type: array
              description: Each seat's cash afterwards.
              items:
                type: integer
          required:
          - payer
          - payee
          - amount
          - reason
          - note
          - cash
          additionalProperties: false
    PaymentReversedEntry:
      type: object
      description: The Clerk took back one payment. The transfers that do it follow.
      required:
      - kind
      - data
      properties:
        kind:
          type: string
          enum:
          - payment-reversed
        data:
          type: object
          properties:
            entry:
              type: integer
              description: The id of that payment's `transfer`.
            payer:
              type:
              - integer
              - 'null'
            payee:
              type:
              - integer
              - 'null'
            amount:
              type: integer
            reason:
              type: string
            instead:
              type: integer
              description: What is paid in its place, which may be 0.
          required:
          - entry
          - payer
          - payee
          - amount
          - reason
          - instead
          additionalProperties: false
    ClockPausedEntry:
      type: object
      description: The question's countdown was stopped.
      required:
      - kind
      - data
      properties:
        kind:
          type: string
          enum:
          - clock-paused
        data:
          type: object
          properties: {}
          additionalProperties: false
          required: []
    ClockResumedEntry:
      type: object
      description: The question's countdown runs again.
      required:
      - kind
      - data
      properties:
        kind:
          type: string
          enum:
          - clock-resumed
        data:
          type: object
          properties: {}
          additionalProperties: false
          required: []
    ClockExtendedEntry:
      type: object
      description: The question's countdown was given more time.
      required:
      - kind
      - data
      properties:
        kind:
          type: string
          enum:
          - clock-extended
        data:
          type: object
          properties:
            seconds:
              type: integer
          required:
          - seconds
          additionalProperties: false
    BlindJusticeEntryKind:
      type: string
      enum:
      - first-turn
      - turn-moved
      - turn-ended
      - extra-turn
      - die-rolled
      - landed
      - case-opened
      - case-named
      - case-corrected
      - case-passed
      - case-dropped
      - demanded
      - jury-started
      - tendered
      - verdict
      - verdict-accepted
      - appealed
      - appeal-decided
      - book-learned
      - looked-up
      - settlement
      - nobody-to-sue
      - chance-drawn
      - chance-deck-empty
      - payment-dropped
      - card-kept
      - card-used
      - recess
      - can-advance
      - advanced
      - demoted
      - bankrupt
      - re-entered
      - firm-corrected
      - firm-closed
      - period-over
    BlindJusticeFirstTurnEntry:
      type: object
      description: This firm moves first.
      required:
      - kind
      - data
      properties:
        kind:
          type: string
          enum:
          - first-turn
        data:
          type: object
          properties:
            seat:
              type: integer
          required:
          - seat
          additionalProperties: false
    BlindJusticeTurnMovedEntry:
      type: object
      description: The Clerk moved a firm out of turn, so the turn went to it.
      required:
      - kind
      - data
      properties:
        kind:
          type: string
          enum:
          - turn-moved
        data:
          type: object
          properties:
            seat:
              type: integer
            skipped:
              type: integer
              description: The seat whose turn it was.
          required:
          - seat
          - skipped
          additionalProperties: false
    BlindJusticeTurnEndedEntry:
      type: object
      description: A firm moved, and did nothing else.
      required:
      - kind
      - data
      properties:
        kind:
          type: string
          enum:
          - turn-ended
        data:
          type: object
          properties:
            seat:
              type: integer
          required:
          - seat
          additionalProperties: false
    BlindJusticeExtraTurnEntry:
      type: object
      description: A firm moves again.
      required:
      - kind
      - data
      properties:
        kind:
          type: string
          enum:
          - extra-turn
        data:
          type: object
          properties:
            seat:
              type: integer
          required:
          - seat
          additionalProperties: false
    BlindJusticeDieRolledEntry:
      type: object
      description: The app rolled the die.
      required:
      - kind
      - data
      properties:
        kind:
          type: string
          enum:
          - die-rolled
        data:
          type: object
          properties:
            seat:
              type: integer
            die:
              type: integer
          required:
          - seat
          - die
          additionalProperties: false
    BlindJusticeLandedEntry:
      type: object
      description: A pawn stopped on the app's board.
      required:
      - kind
      - data
      properties:
        kind:
          type: string
          enum:
          - landed
        data:
          type: object
          properties:
            seat:
              type: integer
            level:
              type: string
              enum:
              - district
              - superior
              - supreme
            space:
              type: integer
              description: Its place in that court's ring.
            'on':
              type: string
              enum:
              - recess
              - jury
              - settlement
              - chance
            amount:
              type:
              - integer
              - 'null'
              description: A Settlement space's figure.
          required:
          - seat
          - level
          - space
          - 'on'
          - amount
          additionalProperties: false
    BlindJusticeCaseOpenedEntry:
      type: object
      description: A firm took a case to a jury.
      required:
      - kind
      - data
      properties:
        kind:
          type: string
          enum:
          - case-opened
        data:
          type: object
          properties:
            seat:
              type: integer
            level:
              type: string
              enum:
              - district
              - superior
            case:
              type:
              - string
              - 'null'
            title:
              type:
              - string
              - 'null'
          required:
          - seat
          - level
          - case
          - title
          additionalProperties: false
    BlindJusticeCaseNamedEntry:
      type: object
      description: The open case was given its number after the verdict.
      required:
      - kind
      - data
      properties:
        kind:
          type: string
          enum:
          - case-named
        data:
          type: object
          properties:
            seat:
              type: integer
            case:
              type:
              - string
              - 'null'
            title:
              type:
              - string
              - 'null'
          required:
          - seat
          - case
          - title
          additionalProperties: false
    BlindJusticeCaseCorrectedEntry:
      type: object
      description: The Clerk put right the open case's number.
      required:
      - kind
      - data
      properties:
        kind:
          type: string
          enum:
          - case-corrected
        data:
          type: object
          properties:
            was:
              type: string
            case:
              type: string
          required:
          - was
          - case
          additionalProperties: false
    BlindJusticeCasePassedEntry:
      type: object
      description: 'With teams: another member of the firm pleads.'
      required:
      - kind
      - data
      properties:
        kind:
          type: string
          enum:
          - case-passed
        data:
          type: object
          properties:
            seat:
              type: integer
            attorney:
              type:
              - integer
              - 'null'
              description: That member's id.
          required:
          - seat
          - attorney
          additionalProperties: false
    BlindJusticeCaseDroppedEntry:
      type: object
      description: A trial was cut short.
      required:
      - kind
      - data
      properties:
        kind:
          type: string
          enum:
          - case-dropped
        data:
          type: object
          properties:
            seat:
              type: integer
            award:
              type:
              - integer
              - 'null'
              description: The jury's award, which is never paid.
            case:
              type:
              - string
              - 'null'
            title:
              type:
              - string
              - 'null'
          required:
          - seat
          - award
          - case
          - title
          additionalProperties: false
    BlindJusticeDemandedEntry:
      type: object
      description: The attorney asked the jury for a sum.
      required:
      - kind
      - data
      properties:
        kind:
          type: string
          enum:
          - demanded
        data:
          type: object
          properties:
            seat:
              type: integer
            amount:
              type: integer
          required:
          - seat
          - amount
          additionalProperties: false
    BlindJusticeJuryStartedEntry:
      type: object
      description: The jury went out.
      required:
      - kind
      - data
      properties:
        kind:
          type: string
          enum:
          - jury-started
        data:
          type: object
          properties:
            seat:
              type: integer
              description: The attorney.
            jurors:
              type: array
              items:
                type: integer
            seconds:
              type: integer
          required:
          - seat
          - jurors
          - seconds
          additionalProperties: false
    BlindJusticeTenderedEntry:
      type: object
      description: A juror named a figure.
      required:
      - kind
      - data
      properties:
        kind:
          type: string
          enum:
          - tendered
        data:
          type: object
          properties:
            seat:
              type: integer
            amount:
              type: integer
          required:
          - seat
          - amount
          additionalProperties: false
    BlindJusticeVerdictEntry:
      type: object
      description: The jury's award was settled.
      required:
      - kind
      - data
      properties:
        kind:
          type: string
          enum:
          - verdict
        data:
          type: object
          properties:
            seat:
              type: integer
              description: The attorney.
            award:
              type: integer
            decided_by:
              type: string
              enum:
              - unanimous
              - lowest
              - silence
              - spoken
          required:
          - seat
          - award
          - decided_by
          additionalProperties: false
    BlindJusticeVerdictAcceptedEntry:
      type: object
      description: The attorney took the jury's award.
      required:
      - kind
      - data
      properties:
        kind:
          type: string
          enum:
          - verdict-accepted
        data:
          type: object
          properties:
            seat:
              type: integer
            award:
              type: integer
            case:
              type:
              - string
              - 'null'
            title:
              type:
              - string
              - 'null'
          required:
          - seat
          - award
          - case
          - title
          additionalProperties: false
    BlindJusticeAppealedEntry:
      type: object
      description: The attorney paid for an appeal.
      required:
      - kind
      - data
      properties:
        kind:
          type: string
          enum:
          - appealed
        data:
          type: object
          properties:
            seat:
              type: integer
            cost:
              type: integer
            jury_award:
              type: integer
            case:
              type:
              - string
              - 'null'
            claim:
              type:
              - integer
              - 'null'
          required:
          - seat
          - cost
          - jury_award
          - case
          - claim
          additionalProperties: false
    BlindJusticeAppealDecidedEntry:
      type: object
      description: The Verdict Book's figure was read.
      required:
      - kind
      - data
      properties:
        kind:
          type: string
          enum:
          - appeal-decided
        data:
          type: object
          properties:
            seat:
              type: integer
            case:
              type:
              - string
              - 'null'
            title:
              type:
              - string
              - 'null'
            outcome:
              type:
              - string
              - 'null'
            award:
              type: integer
              description: The book's figure, which is paid either way.
            jury_award:
              type: integer
            cost:
              type: integer
            won:
              type: boolean
              description: The book gave more than the jury, so the cost is refunded.
          required:
          - seat
          - case
          - title
          - outcome
          - award
          - jury_award
          - cost
          - won
          additionalProperties: false
    BlindJusticeBookLearnedEntry:
      type: object
      description: The table taught the Verdict Book a case.
      required:
      - kind
      - data
      properties:
        kind:
          type: string
          enum:
          - book-learned
        data:
          type: object
          properties:
            case:
              type: string
            award:
              type: integer
            appeal_cost:
              type: integer
          required:
          - case
          - award
          - appeal_cost
          additionalProperties: false
    BlindJusticeLookedUpEntry:
      type: object
      description: Somebody read a case in the Verdict Book.
      required:
      - kind
      - data
      properties:
        kind:
          type: string
          enum:
          - looked-up
        data:
          type: object
          properties:
            seat:
              type: integer
            by_clerk:
              type: boolean
            case:
              type: string
            title:
              type:
              - string
              - 'null'
            award:
              type: integer
            outcome:
              type:
              - string
              - 'null'
          required:
          - seat
          - by_clerk
          - case
          - title
          - award
          - outcome
          additionalProperties: false
    BlindJusticeSettlementEntry:
      type: object
      description: One firm sued another.
      required:
      - kind
      - data
      properties:
        kind:
          type: string
          enum:
          - settlement
        data:
          type: object
          properties:
            seat:
              type: integer
              description: The plaintiff.
            app_rolled:
              type: boolean
            defendant:
              type: integer
            amount:
              type: integer
              description: The figure on the space.
            die:
              type: integer
            won:
              type: boolean
            owed:
              type: integer
            paid:
              type: integer
              description: Less than `owed` if the defendant went bankrupt.
          required:
          - seat
          - app_rolled
          - defendant
          - amount
          - die
          - won
          - owed
          - paid
          additionalProperties: false
    BlindJusticeNobodyToSueEntry:
      type: object
      description: A pawn landed on a Settlement space, and no firm could be sued.
      required:
      - kind
      - data
      properties:
        kind:
          type: string
          enum:
          - nobody-to-sue
        data:
          type: object
          properties:
            seat:
              type: integer
          required:
          - seat
          additionalProperties: false
    BlindJusticeChanceDrawnEntry:
      type: object
      description: A firm drew a Chance card. One from the box has no title or text.
      required:
      - kind
      - data
      properties:
        kind:
          type: string
          enum:
          - chance-drawn
        data:
          type: object
          properties:
            seat:
              type: integer
            level:
              type: string
              enum:
              - district
              - superior
            title:
              type:
              - string
              - 'null'
            text:
              type:
              - string
              - 'null'
          required:
          - seat
          - level
          - title
          - text
          additionalProperties: false
    BlindJusticeChanceDeckEmptyEntry:
      type: object
      description: There was no Chance card to draw, because all are held.
      required:
      - kind
      - data
      properties:
        kind:
          type: string
          enum:
          - chance-deck-empty
        data:
          type: object
          properties:
            seat:
              type: integer
            level:
              type: string
              enum:
              - district
              - superior
          required:
          - seat
          - level
          additionalProperties: false
    BlindJusticePaymentDroppedEntry:
      type: object
      description: A Chance card's payment was left out, because one side is bankrupt. Null is the court.
      required:
      - kind
      - data
      properties:
        kind:
          type: string
          enum:
          - payment-dropped
        data:
          type: object
          properties:
            payer:
              type:
              - integer
              - 'null'
            payee:
              type:
              - integer
              - 'null'
            amount:
              type: integer
          required:
          - payer
          - payee
          - amount
          additionalProperties: false
    BlindJusticeCardKeptEntry:
      type: object
      description: A firm kept a Chance card for later.
      required:
      - kind
      - data
      properties:
        kind:
          type: string
          enum:
          - card-kept
        data:
          type: object
          properties:
            seat:
              type: integer
            card:
              type: string
          required:
          - seat
          - card
          additionalProperties: false
    BlindJusticeCardUsedEntry:
      type: object
      description: A firm played a card that it held.
      required:
      - kind
      - data
      properties:
        kind:
          type: string
          enum:
          - card-used
        data:
          type: object
          properties:
            seat:
              type: integer
            card:
              type: string
            effect:
              type:
              - string
              - 'null'
              enum:
              - collect
              - pay
              - collect-each
              - pay-each
              - collect-left
              - pay-left
              - collect-richest
              - pay-poorest
              - roll-again
              - hold-free-appeal
              - hold-extra-turn
              - hold-immunity
              - null
              description: Null for a card from the box.
          required:
          - seat
          - card
          - effect
          additionalProperties: false
    BlindJusticeRecessEntry:
      type: object
      description: A firm went on Recess.
      required:
      - kind
      - data
      properties:
        kind:
          type: string
          enum:
          - recess
        data:
          type: object
          properties:
            seat:
              type: integer
          required:
          - seat
          additionalProperties: false
    BlindJusticeCanAdvanceEntry:
      type: object
      description: A firm now has enough money for the next court.
      required:
      - kind
      - data
      properties:
        kind:
          type: string
          enum:
          - can-advance
        data:
          type: object
          properties:
            seat:
              type: integer
            to:
              type: string
              enum:
              - superior
              - supreme
          required:
          - seat
          - to
          additionalProperties: false
    BlindJusticeAdvancedEntry:
      type: object
      description: A firm entered a higher court.
      required:
      - kind
      - data
      properties:
        kind:
          type: string
          enum:
          - advanced
        data:
          type: object
          properties:
            seat:
              type: integer
            level:
              type: string
              enum:
              - district
              - superior
              - supreme
          required:
          - seat
          - level
          additionalProperties: false
    BlindJusticeDemotedEntry:
      type: object
      description: A firm fell below $300,000, and went back to the District Court.
      required:
      - kind
      - data
      properties:
        kind:
          type: string
          enum:
          - demoted
        data:
          type: object
          properties:
            seat:
              type: integer
          required:
          - seat
          additionalProperties: false
    BlindJusticeBankruptEntry:
      type: object
      description: A firm couldn't pay, and handed over all that it had.
      required:
      - kind
      - data
      properties:
        kind:
          type: string
          enum:
          - bankrupt
        data:
          type: object
          properties:
            seat:
              type: integer
            creditor:
              type:
              - integer
              - 'null'
              description: Null is the court.
            owed:
              type: integer
            paid:
              type: integer
            cards:
              type: array
              description: The Chance cards that it held.
              items:
                type: string
          required:
          - seat
          - creditor
          - owed
          - paid
          - cards
          additionalProperties: false
    BlindJusticeReEnteredEntry:
      type: object
      description: A bankrupt firm started again.
      required:
      - kind
      - data
      properties:
        kind:
          type: string
          enum:
          - re-entered
        data:
          type: object
          properties:
            seat:
              type: integer
          required:
          - seat
          additionalProperties: false
    BlindJusticeFirmCorrectedEntry:
      type: object
      description: The Clerk put a pawn right. What is null stayed as it was.
      required:
      - kind
      - data
      properties:
        kind:
          type: string
          enum:
          - firm-corrected
        data:
          type: object
          properties:
            seat:
              type: integer
            level:
              type:
              - string
              - 'null'
              enum:
              - district
              - superior
              - null
            on_recess:
              type:
              - boolean
              - 'null'
          required:
          - seat
          - level
          - on_recess
          additionalProperties: false
    BlindJusticeFirmClosedEntry:
      type: object
      description: A firm's player went home, and its cash went to the court.
      required:
      - kind
      - data
      properties:
        kind:
          type: string
          enum:
          - firm-closed
        data:
          type: object
          properties:
            seat:
              type: integer
            cash:
              type: integer
          required:
          - seat
          - cash
          additionalProperties: false
    BlindJusticePeriodOverEntry:
      type: object
      description: The playing period ran out.
      required:
      - kind
      - data
      properties:
        kind:
          type: string
          enum:
          - period-over
        data:
          type: object
          properties:
            appeal_pending:
              type: boolean
              description: The game ends once that appeal is decided.
          required:
          - appeal_pending
          additionalProperties: false
    DoolittleWaiteEntryKind:
      type: string
      enum:
      - next-defendant
      - case-dealt
      - offer-made
      - counteroffer-made
      - offer-rejected
      - answer-overdue
      - claim-settled
      - claim-dropped
      - claim-corrected
      - claim-reopened
      - round-ended
      - negotiation-resumed
      - cards-shown
      - trial-opened
      - trial-rolled
      - trial-decided
      - trial-recorded
      - trial-verdict
      - case-closed
    DoolittleWaiteNextDefendantEntry:
      type: object
      description: This seat defends the next Case.
      required:
      - kind
      - data
      properties:
        kind:
          type: string
          enum:
          - next-defendant
        data:
          type: object
          properties:
            case_number:
              type: integer
            defendant:
              type: integer
          required:
          - case_number
          - defendant
          additionalProperties: false
    DoolittleWaiteCaseDealtEntry:
      type: object
      description: A CASE card was turned up.
      required:
      - kind
      - data
      properties:
        kind:
          type: string
          enum:
          - case-dealt
        data:
          type: object
          properties:
            case_number:
              type: integer
            defendant:
              type: integer
            merit:
              type: integer
            damages:
              type: integer
          required:
          - case_number
          - defendant
          - merit
          - damages
          additionalProperties: false
    DoolittleWaiteOfferMadeEntry:
      type: object
      description: The Defendant made every Plaintiff an offer.
      required:
      - kind
      - data
      properties:
        kind:
          type: string
          enum:
          - offer-made
        data:
          type: object
          properties:
            defendant:
              type: integer
            round:
              type: integer
            number:
              type: integer
              description: 1 to 3, within the round.
            amount:
              type: integer
            final:
              type: boolean
          required:
          - defendant
          - round
          - number
          - amount
          - final
          additionalProperties: false
    DoolittleWaiteCounterofferMadeEntry:
      type: object
      description: A Plaintiff demanded more.
      required:
      - kind
      - data
      properties:
        kind:
          type: string
          enum:
          - counteroffer-made
        data:
          type: object
          properties:
            plaintiff:
              type: integer
            amount:
              type: integer
            offered:
              type: integer
          required:
          - plaintiff
          - amount
          - offered
          additionalProperties: false
    DoolittleWaiteOfferRejectedEntry:
      type: object
      description: A Plaintiff turned down a final offer.
      required:
      - kind
      - data
      properties:
        kind:
          type: string
          enum:
          - offer-rejected
        data:
          type: object
          properties:
            plaintiff:
              type: integer
            amount:
              type: integer
          required:
          - plaintiff
          - amount
          additionalProperties: false
    DoolittleWaiteAnswerOverdueEntry:
      type: object
      description: A Plaintiff's time to answer ran out. That is only a reminder.
      required:
      - kind
      - data
      properties:
        kind:
          type: string
          enum:
          - answer-overdue
        data:
          type: object
          properties:
            plaintiff:
              type: integer
            amount:
              type: integer
              description: The offer.
          required:
          - plaintiff
          - amount
          additionalProperties: false
    DoolittleWaiteClaimSettledEntry:
      type: object
      description: A Plaintiff settled.
      required:
      - kind
      - data
      properties:
        kind:
          type: string
          enum:
          - claim-settled
        data:
          type: object
          properties:
            plaintiff:
              type: integer
            defendant:
              type: integer
            amount:
              type: integer
            by:
              type: string
              enum:
              - offer
              - counteroffer
              - spoken
          required:
          - plaintiff
          - defendant
          - amount
          - by
          additionalProperties: false
    DoolittleWaiteClaimDroppedEntry:
      type: object
      description: A Plaintiff went home while suing.
      required:
      - kind
      - data
      properties:
        kind:
          type: string
          enum:
          - claim-dropped
        data:
          type: object
          properties:
            plaintiff:
              type: integer
            defendant:
              type: integer
          required:
          - plaintiff
          - defendant
          additionalProperties: false
    DoolittleWaiteClaimCorrectedEntry:
      type: object
      description: The Clerk put right a settlement or an award.
      required:
      - kind
      - data
      properties:
        kind:
          type: string
          enum:
          - claim-corrected
        data:
          type: object
          properties:
            plaintiff:
              type: integer
            defendant:
              type: integer
            amount:
              type: integer
              description: The right figure.
          required:
          - plaintiff
          - defendant
          - amount
          additionalProperties: false
    DoolittleWaiteClaimReopenedEntry:
      type: object
      description: A Plaintiff whose settlement was reversed is suing again.
      required:
      - kind
      - data
      properties:
        kind:
          type: string
          enum:
          - claim-reopened
        data:
          type: object
          properties:
            plaintiff:
              type: integer
          required:
          - plaintiff
          additionalProperties: false
    DoolittleWaiteRoundEndedEntry:
      type: object
      description: A round of negotiation ended.
      required:
      - kind
      - data
      properties:
        kind:
          type: string
          enum:
          - round-ended
        data:
          type: object
          properties:
            round:
              type: integer
          required:
          - round
          additionalProperties: false
    DoolittleWaiteNegotiationResumedEntry:
      type: object
      description: A JURY card was entered by mistake, so the talks go on.
      required:
      - kind
      - data
      properties:
        kind:
          type: string
          enum:
          - negotiation-resumed
        data:
          type: object
          properties:
            round:
              type: integer
          required:
          - round
          additionalProperties: false
    DoolittleWaiteCard:
      type: object
      properties:
        kind:
          type: string
          enum:
          - fact
          - law
          - jury
          - client
          - damages
        value:
          type:
          - integer
          - 'null'
          description: Negative for Deduct and Minus. A JURY card has none.
      required:
      - kind
      - value
      additionalProperties: false
    DoolittleWaiteCardsShownEntry:
      type: object
      description: A lawyer's cards were turned up.
      required:
      - kind
      - data
      properties:
        kind:
          type: string
          enum:
          - cards-shown
        data:
          type: object
          properties:
            lawyer:
              type: integer
            side:
              type: string
              enum:
              - defendant
              - plaintiff
            cards:
              type: array
              description: All that are now face up.
              items:
                $ref: '#/components/schemas/DoolittleWaiteCard'
          required:
          - lawyer
          - side
          - cards
          additionalProperties: false
    DoolittleWaiteTrialOpenedEntry:
      type: object
      description: The Case went to trial.
      required:
      - kind
      - data
      properties:
        kind:
          type: string
          enum:
          - trial-opened
        data:
          type: object
          properties:
            defendant:
              type: integer
            plaintiffs:
              type: array
              items:
                type: integer
            cause:
              type: string
              enum:
              - no-settlement
              - jury
              - clerk
          required:
          - defendant
          - plaintiffs
          - cause
          additionalProperties: false
    DoolittleWaiteTrialRolledEntry:
      type: object
      description: The dice were rolled, once for every Plaintiff.
      required:
      - kind
      - data
      properties:
        kind:
          type: string
          enum:
          - trial-rolled
        data:
          type: object
          properties:
            defendant:
              type: integer
            total:
              type: integer
            dice:
              type:
              - array
              - 'null'
              description: Null if the table rolled its own.
              items:
                type: integer
          required:
          - defendant
          - total
          - dice
          additionalProperties: false
    DoolittleWaiteTrialDecidedEntry:
      type: object
      description: The cards left nothing to the dice.
      required:
      - kind
      - data
      properties:
        kind:
          type: string
          enum:
          - trial-decided
        data:
          type: object
          properties:
            defendant:
              type: integer
          required:
          - defendant
          additionalProperties: false
    DoolittleWaiteTrialRecordedEntry:
      type: object
      description: The table worked the trial out, and the Clerk entered the awards.
      required:
      - kind
      - data
      properties:
        kind:
          type: string
          enum:
          - trial-recorded
        data:
          type: object
          properties:
            defendant:
              type: integer
          required:
          - defendant
          additionalProperties: false
    DoolittleWaiteTrialVerdictEntry:
      type: object
      description: How the trial ended for one Plaintiff. If the table worked it out, the last three are null.
      required:
      - kind
      - data
      properties:
        kind:
          type: string
          enum:
          - trial-verdict
        data:
          type: object
          properties:
            plaintiff:
              type: integer
            defendant:
              type: integer
            wins:
              type: boolean
            award:
              type: integer
            reason:
              type:
              - string
              - 'null'
              enum:
              - jury
              - law
              - dice
              - null
            adjusted_merit:
              type:
              - integer
              - 'null'
            total:
              type:
              - integer
              - 'null'
          required:
          - plaintiff
          - defendant
          - wins
          - award
          - reason
          - adjusted_merit
          - total
          additionalProperties: false
    DoolittleWaiteCaseClosedEntry:
      type: object
      description: Every claim of the Case is settled or decided.
      required:
      - kind
      - data
      properties:
        kind:
          type: string
          enum:
          - case-closed
        data:
          type: object
          properties:
            case_number:
              type: integer
            defendant:
              type: integer
            tried:
              type: boolean
          required:
          - case_number
          - defendant
          - tried
          additionalProperties: false
    JaccuseEntryKind:
      type: string
      enum:
      - suspect-seated
      - investigations-dealt
      - round-opened
      - round-restarted
      - investigation-chosen
      - vote-cast
      - votes-revealed
      - investigation-revealed
      - across-chosen
      - evidence-entered
      - evidence-ran-out
      - evidence-moved
      - evidence-hardened
      - suspect-exonerated
      - suspicion-returned
      - suspect-arrested
    JaccuseSuspectSeatedEntry:
      type: object
      description: A player was given a character.
      required:
      - kind
      - data
      properties:
        kind:
          type: string
          enum:
          - suspect-seated
        data:
          type: object
          properties:
            seat:
              type: integer
            name:
              type: string
            role:
              type:
              - string
              - 'null'
          required:
          - seat
          - name
          - role
          additionalProperties: false
    JaccuseInvestigationsDealtEntry:
      type: object
      description: Everyone was dealt three investigation cards.
      required:
      - kind
      - data
      properties:
        kind:
          type: string
          enum:
          - investigations-dealt
        data:
          type: object
          properties:
            reshuffled:
              type: boolean
          required:
          - reshuffled
          additionalProperties: false
    JaccuseRoundOpenedEntry:
      type: object
      description: A round began.
      required:
      - kind
      - data
      properties:
        kind:
          type: string
          enum:
          - round-opened
        data:
          type: object
          properties:
            round:
              type: integer
            inspector:
              type: integer
          required:
          - round
          - inspector
          additionalProperties: false
    JaccuseRoundRestartedEntry:
      type: object
      description: A player went home, so the face-down cards were taken back.
      required:
      - kind
      - data
      properties:
        kind:
          type: string
          enum:
          - round-restarted
        data:
          type: object
          properties:
            round:
              type: integer
            inspector:
              type: integer
          required:
          - round
          - inspector
          additionalProperties: false
    JaccuseInvestigationChosenEntry:
      type: object
      description: The Inspector played a card face down.
      required:
      - kind
      - data
      properties:
        kind:
          type: string
          enum:
          - investigation-chosen
        data:
          type: object
          properties:
            seat:
              type: integer
            at_random:
              type: boolean
              description: The clock played it.
          required:
          - seat
          - at_random
          additionalProperties: false
    JaccuseVoteCastEntry:
      type: object
      description: A player voted face down.
      required:
      - kind
      - data
      properties:
        kind:
          type: string
          enum:
          - vote-cast
        data:
          type: object
          properties:
            seat:
              type: integer
            at_random:
              type: boolean
              description: The clock played it.
          required:
          - seat
          - at_random
          additionalProperties: false
    JaccuseBallot:
      type: object
      properties:
        seat:
          type:
          - integer
          - 'null'
        card:
          type: string
          enum:
          - left
          - right
          - across
          - jaccuse
      required:
      - card
      - seat
      additionalProperties: false
    JaccuseVotesRevealedEntry:
      type: object
      description: The votes were turned up.
      required:
      - kind
      - data
      properties:
        kind:
          type: string
          enum:
          - votes-revealed
        data:
          type: object
          properties:
            round:
              type: integer
            votes:
              type: array
              description: Empty if only the outcome was recorded.
              items:
                $ref: '#/components/schemas/JaccuseBallot'
            outcome:
              type: string
              enum:
              - left
              - right
              - across
              - jaccuse
            no_majority:
              type: boolean
          required:
          - round
          - votes
          - outcome
          - no_majority
          additionalProperties: false
    JaccuseInvestigationRevealedEntry:
      type: object
      description: The Inspector's card was turned up.
      required:
      - kind
      - data
      properties:
        kind:
          type: string
          enum:
          - investigation-revealed
        data:
          type: object
          properties:
            seat:
              type: integer
            types:
              type: array
              items:
                type: string
                enum:
                - motive
                - opportunity
                - weapon
          required:
          - seat
          - types
          additionalProperties: false
    JaccuseAcrossChosenEntry:
      type: object
      description: The Inspector picked one of the two seats across.
      required:
      - kind
      - data
      properties:
        kind:
          type: string
          enum:
          - across-chosen
        data:
          type: object
          properties:
            seat:
              type: integer
            side:
              type: string
              enum:
              - left
              - right
            at_random:
              type: boolean
              description: The clock picked it.
          required:
          - seat
          - side
          - at_random
          additionalProperties: false
    JaccuseEvidenceEnteredEntry:
      type: object
      description: A new piece of evidence was laid before a seat.
      required:
      - kind
      - data
      properties:
        kind:
          type: string
          enum:
          - evidence-entered
        data:
          type: object
          properties:
            seat:
              type: integer
            type:
              type: string
              enum:
              - motive
              - opportunity
              - weapon
            name:
              type:
              - string
              - 'null'
          required:
          - seat
          - type
          - name
          additionalProperties: false
    JaccuseEvidenceRanOutEntry:
      type: object
      description: A pile had no card left to enter.
      required:
      - kind
      - data
      properties:
        kind:
          type: string
          enum:
          - evidence-ran-out
        data:
          type: object
          properties:
            type:
              type: string
              enum:
              - motive
              - opportunity
              - weapon
          required:
          - type
          additionalProperties: false
    JaccuseEvidenceMovedEntry:
      type: object
      description: A piece of evidence passed from `source` to `seat`.
      required:
      - kind
      - data
      properties:
        kind:
          type: string
          enum:
          - evidence-moved
        data:
          type: object
          properties:
            source:
              type: integer
            seat:
              type: integer
            type:
              type: string
              enum:
              - motive
              - opportunity
              - weapon
            name:
              type:
              - string
              - 'null'
          required:
          - source
          - seat
          - type
          - name
          additionalProperties: false
    JaccuseEvidenceHardenedEntry:
      type: object
      description: A piece of evidence stuck.
      required:
      - kind
      - data
      properties:
        kind:
          type: string
          enum:
          - evidence-hardened
        data:
          type: object
          properties:
            seat:
              type: integer
            type:
              type: string
              enum:
              - motive
              - opportunity
              - weapon
            name:
              type:
              - string
              - 'null'
            hard:
              type: integer
              description: How many hard cards that seat now has.
          required:
          - seat
          - type
          - name
          - hard
          additionalProperties: false
    JaccuseSuspectExoneratedEntry:
      type: object
      description: A piece of evidence couldn't stick to this suspect, and went back to its pile.
      required:
      - kind
      - data
      properties:
        kind:
          type: string
          enum:
          - suspect-exonerated
        data:
          type: object
          properties:
            seat:
              type: integer
            type:
              type: string
              enum:
              - motive
              - opportunity
              - weapon
            name:
              type:
              - string
              - 'null'
          required:
          - seat
          - type
          - name
          additionalProperties: false
    JaccuseSuspicionReturnedEntry:
      type: object
      description: These seats took their suspicion cards back.
      required:
      - kind
      - data
      properties:
        kind:
          type: string
          enum:
          - suspicion-returned
        data:
          type: object
          properties:
            seats:
              type: array
              items:
                type: integer
          required:
          - seats
          additionalProperties: false
    JaccuseHardCard:
      type: object
      properties:
        type:
          type: string
          enum:
          - motive
          - opportunity
          - weapon
        name:
          type:
          - string
          - 'null'
      required:
      - name
      - type
      additionalProperties: false
    JaccuseSuspectArrestedEntry:
      type: object
      description: A player lost.
      required:
      - kind
      - data
      properties:
        kind:
          type: string
          enum:
          - suspect-arrested
        data:
          type: object
          properties:
            seat:
              type: integer
            grounds:
              type: string
              enum:
              - all-three-types
              - five-cards
              - closest
            evidence:
              type: array
              items:
                $ref: '#/components/schemas/JaccuseHardCard'
          required:
          - seat
          - grounds
          - evidence
          additionalProperties: false
    WitchTrialEntryKind:
      type: string
      enum:
      - row-set
      - row-left-to-table
      - witness-added
      - arrival
      - favor-given
      - witness-called
      - influence-set
      - examination-ended
      - influence-adjusted
      - bias-swayed
      - bias-moved
      - witness-executed
      - witness-claimed
      - cards-drawn
      - deck-recounted
      - cannot-draw
    WitchTrialMention:
      type: object
      properties:
        id:
          type: integer
        name:
          type:
          - string
          - 'null'
        role:
          type: string
          enum:
          - accuser
          - suspect
        status:
          type: integer
      required:
      - id
      - name
      - role
      - status
      additionalProperties: false
    WitchTrialRowSetEntry:
      type: object
      description: The witness row was laid out.
      required:
      - kind
      - data
      properties:
        kind:
          type: string
          enum:
          - row-set
        data:
          type: object
          properties:
            witnesses:
              type: array
              description: Front first.
              items:
                $ref: '#/components/schemas/WitchTrialMention'
            opening:
              type: boolean
          required:
          - witnesses
          - opening
          additionalProperties: false
    WitchTrialRowLeftToTableEntry:
      type: object
      description: The app stopped following the row and the Bias tokens.
      required:
      - kind
      - data
      properties:
        kind:
          type: string
          enum:
          - row-left-to-table
        data:
          type: object
          properties: {}
          additionalProperties: false
          required: []
    WitchTrialWitnessAddedEntry:
      type: object
      description: A witness joined the back of the row.
      required:
      - kind
      - data
      properties:
        kind:
          type: string
          enum:
          - witness-added
        data:
          type: object
          properties:
            seat:
              type: integer
            witness:
              $ref: '#/components/schemas/WitchTrialMention'
          required:
          - seat
          - witness
          additionalProperties: false
    WitchTrialArrivalEntry:
      type: object
      description: A witness who entered the row drew Bias from the Mob.
      required:
      - kind
      - data
      properties:
        kind:
          type: string
          enum:
          - arrival
        data:
          type: object
          properties:
            witness:
              $ref: '#/components/schemas/WitchTrialMention'
            bias:
              type: integer
            bias_name:
              type: string
            moved:
              type: boolean
              description: False if the Mob had no such token left.
          required:
          - witness
          - bias
          - bias_name
          - moved
          additionalProperties: false
    WitchTrialFavorGivenEntry:
      type: object
      description: The Judge's favor changed hands.
      required:
      - kind
      - data
      properties:
        kind:
          type: string
          enum:
          - favor-given
        data:
          type: object
          properties:
            to:
              type: integer
            drawn_again:
              type: boolean
              description: The secret draw was shuffled back, and the new holder drew afresh.
            same_draw:
              type: boolean
              description: The new holder got back the two cards that they had seen.
          required:
          - to
          - drawn_again
          additionalProperties: false
    WitchTrialWitnessCalledEntry:
      type: object
      description: A witness took the stand.
      required:
      - kind
      - data
      properties:
        kind:
          type: string
          enum:
          - witness-called
        data:
          type: object
          properties:
            seat:
              type: integer
            witness:
              anyOf:
              - $ref: '#/components/schemas/WitchTrialMention'
              - type: 'null'
            skip:
              type: integer
              description: How many were passed over.
          required:
          - seat
          - witness
          - skip
          additionalProperties: false
    WitchTrialInfluenceSetEntry:
      type: object
      description: A side turned its dial.
      required:
      - kind
      - data
      properties:
        kind:
          type: string
          enum:
          - influence-set
        data:
          type: object
          properties:
            seat:
              type: integer
            amount:
              type: integer
          required:
          - seat
          - amount
          additionalProperties: false
    WitchTrialExaminationEndedEntry:
      type: object
      description: A side won the witness.
      required:
      - kind
      - data
      properties:
        kind:
          type: string
          enum:
          - examination-ended
        data:
          type: object
          properties:
            winner:
              type: integer
            influence:
              type: integer
              description: What it has to sway with.
            witness:
              anyOf:
              - $ref: '#/components/schemas/WitchTrialMention'
              - type: 'null'
          required:
          - winner
          - influence
          - witness
          additionalProperties: false
    WitchTrialInfluenceAdjustedEntry:
      type: object
      description: A card changed the winner's Influence.
      required:
      - kind
      - data
      properties:
        kind:
          type: string
          enum:
          - influence-adjusted
        data:
          type: object
          properties:
            seat:
              type: integer
            change:
              type: integer
            influence:
              type: integer
              description: What is left.
          required:
          - seat
          - change
          - influence
          additionalProperties: false
    WitchTrialBiasSwayedEntry:
      type: object
      description: The winner paid to move a Bias token.
      required:
      - kind
      - data
      properties:
        kind:
          type: string
          enum:
          - bias-swayed
        data:
          type: object
          properties:
            seat:
              type: integer
            cost:
              type: integer
            influence:
              type: integer
              description: What is left.
            bias:
              type: integer
            bias_name:
              type: string
            source:
              description: Null is the Mob.
              anyOf:
              - $ref: '#/components/schemas/WitchTrialMention'
              - type: 'null'
            target:
              anyOf:
              - $ref: '#/components/schemas/WitchTrialMention'
              - type: 'null'
          required:
          - seat
          - cost
          - influence
          - bias
          - bias_name
          - source
          - target
          additionalProperties: false
    WitchTrialBiasMovedEntry:
      type: object
      description: A card moved a Bias token for nothing.
      required:
      - kind
      - data
      properties:
        kind:
          type: string
          enum:
          - bias-moved
        data:
          type: object
          properties:
            bias:
              type: integer
            bias_name:
              type: string
            source:
              description: Null is the Mob.
              anyOf:
              - $ref: '#/components/schemas/WitchTrialMention'
              - type: 'null'
            target:
              description: Null is the Mob.
              anyOf:
              - $ref: '#/components/schemas/WitchTrialMention'
              - type: 'null'
          required:
          - bias
          - bias_name
          - source
          - target
          additionalProperties: false
    WitchTrialWitnessExecutedEntry:
      type: object
      description: The witness was executed.
      required:
      - kind
      - data
      properties:
        kind:
          type: string
          enum:
          - witness-executed
        data:
          type: object
          properties:
            winner:
              type: integer
            witness:
              anyOf:
              - $ref: '#/components/schemas/WitchTrialMention'
              - type: 'null'
            number:
              type: integer
              description: Which witness of the trial it was, from 1.
            executed:
              type: integer
              description: The executions so far.
          required:
          - winner
          - witness
          - number
          - executed
          additionalProperties: false
    WitchTrialWitnessClaimedEntry:
      type: object
      description: The winner claimed the witness.
      required:
      - kind
      - data
      properties:
        kind:
          type: string
          enum:
          - witness-claimed
        data:
          type: object
          properties:
            winner:
              type: integer
            witness:
              anyOf:
              - $ref: '#/components/schemas/WitchTrialMention'
              - type: 'null'
            number:
              type: integer
              description: Which witness of the trial it was, from 1.
            executed:
              type: integer
              description: The executions so far.
          required:
          - winner
          - witness
          - number
          - executed
          additionalProperties: false
    WitchTrialCardsDrawnEntry:
      type: object
      description: The Prosecution drew from its deck.
      required:
      - kind
      - data
      properties:
        kind:
          type: string
          enum:
          - cards-drawn
        data:
          type: object
          properties:
            seat:
              type: integer
            count:
              type: integer
            left:
              type: integer
          required:
          - seat
          - count
          - left
          additionalProperties: false
    WitchTrialDeckRecountedEntry:
      type: object
      description: The Prosecution's deck was counted.
      required:
      - kind
      - data
      properties:
        kind:
          type: string
          enum:
          - deck-recounted
        data:
          type: object
          properties:
            seat:
              type: integer
            left:
              type: integer
          required:
          - seat
          - left
          additionalProperties: false
    WitchTrialCannotDrawEntry:
      type: object
      description: The Prosecution had to draw from an empty deck.
      required:
      - kind
      - data
      properties:
        kind:
          type: string
          enum:
          - cannot-draw
        data:
          type: object
          properties:
            seat:
              type: integer
          required:
          - seat
          additionalProperties: false
    JournalEntry:
      description: 'One thing that happened. `kind` says what `data` holds. New kinds get added: pass over unknown ones.'
      oneOf:
      - $ref: '#/components/schemas/TableOpenedEntry'
      - $ref: '#/components/schemas/OptionsChangedEntry'
      - $ref: '#/components/schemas/PlayerAddedEntry'
      - $ref: '#/components/schemas/PlayerRemovedEntry'
      - $ref: '#/components/schemas/RenamedEntry'
      - $ref: '#/components/schemas/SeatsOrderedEntry'
      - $ref: '#/components/schemas/SeatClaimedEntry'
      - $ref: '#/components/schemas/SeatRequestedEntry'
      - $ref: '#/components/schemas/ClaimDeclinedEntry'
      - $ref: '#/components/schemas/SeatFreedEntry'
      - $ref: '#/components/schemas/PhoneChangedEntry'
      - $ref: '#/components/schemas/TeammateJoinedEntry'
      - $ref: '#/components/schemas/TableLockedEntry'
      - $ref: '#/components/schemas/TableUnlockedEntry'
      - $ref: '#/components/schemas/ClerkHandedOverEntry'
      - $ref: '#/components/schemas/ClerkTakenOverEntry'
      - $ref: '#/components/schemas/ClerkRecoveredEntry'
      - $ref: '#/components/schemas/MemberJoinedEntry'
      - $ref: '#/components/schemas/MemberMovedEntry'
      - $ref: '#/components/schemas/MemberLeftEntry'
      - $ref: '#/components/schemas/TeamsSpreadEntry'
      - $ref: '#/components/schemas/WentHomeEntry'
      - $ref: '#/components/schemas/ClerkPlaysSeatEntry'
      - $ref: '#/components/schemas/ComputerSeatedEntry'
      - $ref: '#/components/schemas/ComputerUnseatedEntry'
      - $ref: '#/components/schemas/ComputerFailedEntry'
      - $ref: '#/components/schemas/ComputersResumedEntry'
      - $ref: '#/components/schemas/ComputerSaidEntry'
      - $ref: '#/components/schemas/ComputerReasonedEntry'
      - $ref: '#/components/schemas/HandLookedAtEntry'
      - $ref: '#/components/schemas/BookOpenedEntry'
      - $ref: '#/components/schemas/BookCopiedEntry'
      - $ref: '#/components/schemas/UndoEntry'
      - $ref: '#/components/schemas/RedoEntry'
      - $ref: '#/components/schemas/ClockGivenBackEntry'
      - $ref: '#/components/schemas/FinishedEarlyEntry'
      - $ref: '#/components/schemas/PlayingAgainEntry'
      - $ref: '#/components/schemas/NextTableDeletedEntry'
      - $ref: '#/components/schemas/ExportedEntry'
      - $ref: '#/components/schemas/ImportedEntry'
      - $ref: '#/components/schemas/GameStartedEntry'
      - $ref: '#/components/schemas/GameOverEntry'
      - $ref: '#/components/schemas/TransferEntry'
      - $ref: '#/components/schemas/PaymentReversedEntry'
      - $ref: '#/components/schemas/ClockPausedEntry'
      - $ref: '#/components/schemas/ClockResumedEntry'
      - $ref: '#/components/schemas/ClockExtendedEntry'
      - $ref: '#/components/schemas/BlindJusticeFirstTurnEntry'
      - $ref: '#/components/schemas/BlindJusticeTurnMovedEntry'
      - $ref: '#/components/schemas/BlindJusticeTurnEndedEntry'
      - $ref: '#/components/schemas/BlindJusticeExtraTurnEntry'
      - $ref: '#/components/schemas/BlindJusticeDieRolledEntry'
      - $ref: '#/components/schemas/BlindJusticeLandedEntry'
      - $ref: '#/components/schemas/BlindJusticeCaseOpenedEntry'
      - $ref: '#/components/schemas/BlindJusticeCaseNamedEntry'
      - $ref: '#/components/schemas/BlindJusticeCaseCorrectedEntry'
      - $ref: '#/components/schemas/BlindJusticeCasePassedEntry'
      - $ref: '#/components/schemas/BlindJusticeCaseDroppedEntry'
      - $ref: '#/components/schemas/BlindJusticeDemandedEntry'
      - $ref: '#/components/schemas/BlindJusticeJuryStartedEntry'
      - $ref: '#/components/schemas/BlindJusticeTenderedEntry'
      - $ref: '#/components/schemas/BlindJusticeVerdictEntry'
      - $ref: '#/components/schemas/BlindJusticeVerdictAcceptedEntry'
      - $ref: '#/components/schemas/BlindJusticeAppealedEntry'
      - $ref: '#/components/schemas/BlindJusticeAppealDecidedEntry'
      - $ref: '#/components/schemas/BlindJusticeBookLearnedEntry'
      - $ref: '#/components/schemas/BlindJusticeLookedUpEntry'
      - $ref: '#/components/schemas/BlindJusticeSettlementEntry'
      - $ref: '#/components/schemas/BlindJusticeNobodyToSueEntry'
      - $ref: '#/components/schemas/BlindJusticeChanceDrawnEntry'
      - $ref: '#/components/schemas/BlindJusticeChanceDeckEmptyEntry'
      - $ref: '#/components/schemas/BlindJusticePaymentDroppedEntry'
      - $ref: '#/components/schemas/BlindJusticeCardKeptEntry'
      - $ref: '#/components/schemas/BlindJusticeCardUsedEntry'
      - $ref: '#/components/schemas/BlindJusticeRecessEntry'
      - $ref: '#/components/schemas/BlindJusticeCanAdvanceEntry'
      - $ref: '#/components/schemas/BlindJusticeAdvancedEntry'
      - $ref: '#/components/schemas/BlindJusticeDemotedEntry'
      - $ref: '#/components/schemas/BlindJusticeBankruptEntry'
      - $ref: '#/components/schemas/BlindJusticeReEnteredEntry'
      - $ref: '#/components/schemas/BlindJusticeFirmCorrectedEntry'
      - $ref: '#/components/schemas/BlindJusticeFirmClosedEntry'
      - $ref: '#/components/schemas/BlindJusticePeriodOverEntry'
      - $ref: '#/components/schemas/DoolittleWaiteNextDefendantEntry'
      - $ref: '#/components/schemas/DoolittleWaiteCaseDealtEntry'
      - $ref: '#/components/schemas/DoolittleWaiteOfferMadeEntry'
      - $ref: '#/components/schemas/DoolittleWaiteCounterofferMadeEntry'
      - $ref: '#/components/schemas/DoolittleWaiteOfferRejectedEntry'
      - $ref: '#/components/schemas/DoolittleWaiteAnswerOverdueEntry'
      - $ref: '#/components/schemas/DoolittleWaiteClaimSettledEntry'
      - $ref: '#/components/schemas/DoolittleWaiteClaimDroppedEntry'
      - $ref: '#/components/schemas/DoolittleWaiteClaimCorrectedEntry'
      - $ref: '#/components/schemas/DoolittleWaiteClaimReopenedEntry'
      - $ref: '#/components/schemas/DoolittleWaiteRoundEndedEntry'
      - $ref: '#/components/schemas/DoolittleWaiteNegotiationResumedEntry'
      - $ref: '#/components/schemas/DoolittleWaiteCardsShownEntry'
      - $ref: '#/components/schemas/DoolittleWaiteTrialOpenedEntry'
      - $ref: '#/components/schemas/DoolittleWaiteTrialRolledEntry'
      - $ref: '#/components/schemas/DoolittleWaiteTrialDecidedEntry'
      - $ref: '#/components/schemas/DoolittleWaiteTrialRecordedEntry'
      - $ref: '#/components/schemas/DoolittleWaiteTrialVerdictEntry'
      - $ref: '#/components/schemas/DoolittleWaiteCaseClosedEntry'
      - $ref: '#/components/schemas/JaccuseSuspectSeatedEntry'
      - $ref: '#/components/schemas/JaccuseInvestigationsDealtEntry'
      - $ref: '#/components/schemas/JaccuseRoundOpenedEntry'
      - $ref: '#/components/schemas/JaccuseRoundRestartedEntry'
      - $ref: '#/components/schemas/JaccuseInvestigationChosenEntry'
      - $ref: '#/components/schemas/JaccuseVoteCastEntry'
      - $ref: '#/components/schemas/JaccuseVotesRevealedEntry'
      - $ref: '#/components/schemas/JaccuseInvestigationRevealedEntry'
      - $ref: '#/components/schemas/JaccuseAcrossChosenEntry'
      - $ref: '#/components/schemas/JaccuseEvidenceEnteredEntry'
      - $ref: '#/components/schemas/JaccuseEvidenceRanOutEntry'
      - $ref: '#/components/schemas/JaccuseEvidenceMovedEntry'
      - $ref: '#/components/schemas/JaccuseEvidenceHardenedEntry'
      - $ref: '#/components/schemas/JaccuseSuspectExoneratedEntry'
      - $ref: '#/components/schemas/JaccuseSuspicionReturnedEntry'
      - $ref: '#/components/schemas/JaccuseSuspectArrestedEntry'
      - $ref: '#/components/schemas/WitchTrialRowSetEntry'
      - $ref: '#/components/schemas/WitchTrialRowLeftToTableEntry'
      - $ref: '#/components/schemas/WitchTrialWitnessAddedEntry'
      - $ref: '#/components/schemas/WitchTrialArrivalEntry'
      - $ref: '#/components/schemas/WitchTrialFavorGivenEntry'
      - $ref: '#/components/schemas/WitchTrialWitnessCalledEntry'
      - $ref: '#/components/schemas/WitchTrialInfluenceSetEntry'
      - $ref: '#/components/schemas/WitchTrialExaminationEndedEntry'
      - $ref: '#/components/schemas/WitchTrialInfluenceAdjustedEntry'
      - $ref: '#/components/schemas/WitchTrialBiasSwayedEntry'
      - $ref: '#/components/schemas/WitchTrialBiasMovedEntry'
      - $ref: '#/components/schemas/WitchTrialWitnessExecutedEntry'
      - $ref: '#/components/schemas/WitchTrialWitnessClaimedEntry'
      - $ref: '#/components/schemas/WitchTrialCardsDrawnEntry'
      - $ref: '#/components/schemas/WitchTrialDeckRecountedEntry'
      - $ref: '#/components/schemas/WitchTrialCannotDrawEntry'
      discriminator:
        propertyName: kind
        mapping:
          table-opened: '#/components/schemas/TableOpenedEntry'
          options-changed: '#/components/schemas/OptionsChangedEntry'
          player-added: '#/components/schemas/PlayerAddedEntry'
          player-removed: '#/components/schemas/PlayerRemovedEntry'
          renamed: '#/components/schemas/RenamedEntry'
          seats-ordered: '#/components/schemas/SeatsOrderedEntry'
          seat-claimed: '#/components/schemas/SeatClaimedEntry'
          seat-requested: '#/components/schemas/SeatRequestedEntry'
          claim-declined: '#/components/schemas/ClaimDeclinedEntry'
          seat-freed: '#/components/schemas/SeatFreedEntry'
          phone-changed: '#/components/schemas/PhoneChangedEntry'
          teammate-joined: '#/components/schemas/TeammateJoinedEntry'
          table-locked: '#/components/schemas/TableLockedEntry'
          table-unlocked: '#/components/schemas/TableUnlockedEntry'
          clerk-handed-over: '#/components/schemas/ClerkHandedOverEntry'
          clerk-taken-over: '#/components/schemas/ClerkTakenOverEntry'
          clerk-recovered: '#/components/schemas/ClerkRecoveredEntry'
          member-joined: '#/components/schemas/MemberJoinedEntry'
          member-moved: '#/components/schemas/MemberMovedEntry'
          member-left: '#/components/schemas/MemberLeftEntry'
          teams-spread: '#/components/schemas/TeamsSpreadEntry'
          went-home: '#/components/schemas/WentHomeEntry'
          clerk-plays-seat: '#/components/schemas/ClerkPlaysSeatEntry'
          computer-seated: '#/components/schemas/ComputerSeatedEntry'
          computer-unseated: '#/components/schemas/ComputerUnseatedEntry'
          computer-failed: '#/components/schemas/ComputerFailedEntry'
          computers-resumed: '#/components/schemas/ComputersResumedEntry'
          computer-said: '#/components/schemas/ComputerSaidEntry'
          computer-reasoned: '#/components/schemas/ComputerReasonedEntry'
          hand-looked-at: '#/components/schemas/HandLookedAtEntry'
          book-opened: '#/components/schemas/BookOpenedEntry'
          book-copied: '#/components/schemas/BookCopiedEntry'
          undo: '#/components/schemas/UndoEntry'
          redo: '#/components/schemas/RedoEntry'
          clock-given-back: '#/components/schemas/ClockGivenBackEntry'
          finished-early: '#/components/schemas/FinishedEarlyEntry'
          playing-again: '#/components/schemas/PlayingAgainEntry'
          next-table-deleted: '#/components/schemas/NextTableDeletedEntry'
          exported: '#/components/schemas/ExportedEntry'
          imported: '#/components/schemas/ImportedEntry'
          game-started: '#/components/schemas/GameStartedEntry'
          game-over: '#/components/schemas/GameOverEntry'
          transfer: '#/components/schemas/TransferEntry'
          payment-reversed: '#/components/schemas/PaymentReversedEntry'
          clock-paused: '#/components/schemas/ClockPausedEntry'
          clock-resumed: '#/components/schemas/ClockResumedEntry'
          clock-extended: '#/components/schemas/ClockExtendedEntry'
          first-turn: '#/components/schemas/BlindJusticeFirstTurnEntry'
          turn-moved: '#/components/schemas/BlindJusticeTurnMovedEntry'
          turn-ended: '#/components/schemas/BlindJusticeTurnEndedEntry'
          extra-turn: '#/components/schemas/BlindJusticeExtraTurnEntry'
          die-rolled: '#/components/schemas/BlindJusticeDieRolledEntry'
          landed: '#/components/schemas/BlindJusticeLandedEntry'
          case-opened: '#/components/schemas/BlindJusticeCaseOpenedEntry'
          case-named: '#/components/schemas/BlindJusticeCaseNamedEntry'
          case-corrected: '#/components/schemas/BlindJusticeCaseCorrectedEntry'
          case-passed: '#/components/schemas/BlindJusticeCasePassedEntry'
          case-dropped: '#/components/schemas/BlindJusticeCaseDroppedEntry'
          demanded: '#/components/schemas/BlindJusticeDemandedEntry'
          jury-started: '#/components/schemas/BlindJusticeJuryStartedEntry'
          tendered: '#/components/schemas/BlindJusticeTenderedEntry'
          verdict: '#/components/schemas/BlindJusticeVerdictEntry'
          verdict-accepted: '#/components/schemas/BlindJusticeVerdictAcceptedEntry'
          appealed: '#/components/schemas/BlindJusticeAppealedEntry'
          appeal-decided: '#/components/schemas/BlindJusticeAppealDecidedEntry'
          book-learned: '#/components/schemas/BlindJusticeBookLearnedEntry'
          looked-up: '#/components/schemas/BlindJusticeLookedUpEntry'
          settlement: '#/components/schemas/BlindJusticeSettlementEntry'
          nobody-to-sue: '#/components/schemas/BlindJusticeNobodyToSueEntry'
          chance-drawn: '#/components/schemas/BlindJusticeChanceDrawnEntry'
          chance-deck-empty: '#/components/schemas/BlindJusticeChanceDeckEmptyEntry'
          payment-dropped: '#/components/schemas/BlindJusticePaymentDroppedEntry'
          card-kept: '#/components/schemas/BlindJusticeCardKeptEntry'
          card-used: '#/components/schemas/BlindJusticeCardUsedEntry'
          recess: '#/components/schemas/BlindJusticeRecessEntry'
          can-advance: '#/components/schemas/BlindJusticeCanAdvanceEntry'
          advanced: '#/components/schemas/BlindJusticeAdvancedEntry'
          demoted: '#/components/schemas/BlindJusticeDemotedEntry'
          bankrupt: '#/components/schemas/BlindJusticeBankruptEntry'
          re-entered: '#/components/schemas/BlindJusticeReEnteredEntry'
          firm-corrected: '#/components/schemas/BlindJusticeFirmCorrectedEntry'
          firm-closed: '#/components/schemas/BlindJusticeFirmClosedEntry'
          period-over: '#/components/schemas/BlindJusticePeriodOverEntry'
          next-defendant: '#/components/schemas/DoolittleWaiteNextDefendantEntry'
          case-dealt: '#/components/schemas/DoolittleWaiteCaseDealtEntry'
          offer-made: '#/components/schemas/DoolittleWaiteOfferMadeEntry'
          counteroffer-made: '#/components/schemas/DoolittleWaiteCounterofferMadeEntry'
          offer-rejected: '#/components/schemas/DoolittleWaiteOfferRejectedEntry'
          answer-overdue: '#/components/schemas/DoolittleWaiteAnswerOverdueEntry'
          claim-settled: '#/components/schemas/DoolittleWaiteClaimSettledEntry'
          claim-dropped: '#/components/schemas/DoolittleWaiteClaimDroppedEntry'
          claim-corrected: '#/components/schemas/DoolittleWaiteClaimCorrectedEntry'
          claim-reopened: '#/components/schemas/DoolittleWaiteClaimReopenedEntry'
          round-ended: '#/components/schemas/DoolittleWaiteRoundEndedEntry'
          negotiation-resumed: '#/components/schemas/DoolittleWaiteNegotiationResumedEntry'
          cards-shown: '#/components/schemas/DoolittleWaiteCardsShownEntry'
          trial-opened: '#/components/schemas/DoolittleWaiteTrialOpenedEntry'
          trial-rolled: '#/components/schemas/DoolittleWaiteTrialRolledEntry'
          trial-decided: '#/components/schemas/DoolittleWaiteTrialDecidedEntry'
          trial-recorded: '#/components/schemas/DoolittleWaiteTrialRecordedEntry'
          trial-verdict: '#/components/schemas/DoolittleWaiteTrialVerdictEntry'
          case-closed: '#/components/schemas/DoolittleWaiteCaseClosedEntry'
          suspect-seated: '#/components/schemas/JaccuseSuspectSeatedEntry'
          investigations-dealt: '#/components/schemas/JaccuseInvestigationsDealtEntry'
          round-opened: '#/components/schemas/JaccuseRoundOpenedEntry'
          round-restarted: '#/components/schemas/JaccuseRoundRestartedEntry'
          investigation-chosen: '#/components/schemas/JaccuseInvestigationChosenEntry'
          vote-cast: '#/components/schemas/JaccuseVoteCastEntry'
          votes-revealed: '#/components/schemas/JaccuseVotesRevealedEntry'
          investigation-revealed: '#/components/schemas/JaccuseInvestigationRevealedEntry'
          across-chosen: '#/components/schemas/JaccuseAcrossChosenEntry'
          evidence-entered: '#/components/schemas/JaccuseEvidenceEnteredEntry'
          evidence-ran-out: '#/components/schemas/JaccuseEvidenceRanOutEntry'
          evidence-moved: '#/components/schemas/JaccuseEvidenceMovedEntry'
          evidence-hardened: '#/components/schemas/JaccuseEvidenceHardenedEntry'
          suspect-exonerated: '#/components/schemas/JaccuseSuspectExoneratedEntry'
          suspicion-returned: '#/components/schemas/JaccuseSuspicionReturnedEntry'
          suspect-arrested: '#/components/schemas/JaccuseSuspectArrestedEntry'
          row-set: '#/components/schemas/WitchTrialRowSetEntry'
          row-left-to-table: '#/components/schemas/WitchTrialRowLeftToTableEntry'
          witness-added: '#/components/schemas/WitchTrialWitnessAddedEntry'
          arrival: '#/components/schemas/WitchTrialArrivalEntry'
          favor-given: '#/components/schemas/WitchTrialFavorGivenEntry'
          witness-called: '#/components/schemas/WitchTrialWitnessCalledEntry'
          influence-set: '#/components/schemas/WitchTrialInfluenceSetEntry'
          examination-ended: '#/components/schemas/WitchTrialExaminationEndedEntry'
          influence-adjusted: '#/components/schemas/WitchTrialInfluenceAdjustedEntry'
          bias-swayed: '#/components/schemas/WitchTrialBiasSwayedEntry'
          bias-moved: '#/components/schemas/WitchTrialBiasMovedEntry'
          witness-executed: '#/components/schemas/WitchTrialWitnessExecutedEntry'
          witness-claimed: '#/components/schemas/WitchTrialWitnessClaimedEntry'
          cards-drawn: '#/components/schemas/WitchTrialCardsDrawnEntry'
          deck-recounted: '#/components/schemas/WitchTrialDeckRecountedEntry'
          cannot-draw: '#/components/schemas/WitchTrialCannotDrawEntry'
      type: object
      properties:
        id:
          type: integer
        step:
          type: integer
          description: The version that wrote it. One command's entries share it.
        at_ms:
          type: integer
        kind:
          type: string
        data:
          type: object
          additionalProperties: {}
        seat:
          type:
          - integer
          - 'null'
          description: Who acted. Null for a clock, or for a Clerk acting as no seat.
        by_clerk:
          type: boolean
        private:
          type: boolean
          description: Only your seat sees it.
        undone:
          type: boolean
        reversed:
          type: boolean
          description: A payment that the Clerk has reversed. Only the journal's route sets this.
        reversible:
          type: boolean
          description: A payment that the Clerk can reverse now. Only the journal's route sets this.
        obstacle:
          type:
          - string
          - 'null'
          description: Why this payment can't be reversed just now.
        member:
          type:
          - string
          - 'null'
          description: 'With teams: the name of the person who acted for `seat`.'
      required:
      - at_ms
      - by_clerk
      - data
      - id
      - kind
      - member
      - obstacle
      - private
      - reversed
      - reversible
      - seat
      - step
      - undone
      additionalProperties: false
    BlindJusticeOptionsInput:
      type: object
      properties:
        cards:
          type: string
          default: box
          enum:
          - box
          - app
          description: '`box`: real cards. `app`: the server shuffles and deals.'
        jury_seconds:
          type: integer
          default: 60
          minimum: 1
          maximum: 600
          description: How long a jury has.
        board:
          type: string
          default: box
          enum:
          - box
          - app
          description: With `app`, `roll-die` moves a pawn on our own board.
        trials_each:
          type:
          - integer
          - 'null'
          minimum: 1
          maximum: 20
          description: 'A short game, with no board: each firm tries this many cases. The richest wins.'
        minutes:
          type:
          - integer
          - 'null'
          minimum: 1
          maximum: 1440
          description: The playing period. When it ends, the most cash wins.
        verdict_book:
          type:
          - string
          - 'null'
          minLength: 1
          maxLength: 64
          description: A Verdict Book's id. App cards default to `starter`. Views never show it.
        default_appeal_cost:
          type:
          - integer
          - 'null'
          minimum: 0
          maximum: 1000000000
          description: With app cards, the Appeal Cost of each case that has none in the Verdict Book.
        teams:
          type: boolean
          default: false
          description: Each firm is a team of named people, who tender on their own phones.
      additionalProperties: false
    BlindJusticeOptions:
      type: object
      properties:
        cards:
          type: string
          enum:
          - box
          - app
          description: '`box`: real cards. `app`: the server shuffles and deals.'
        jury_seconds:
          type: integer
          description: How long a jury has.
        board:
          type: string
          enum:
          - box
          - app
          description: With `app`, `roll-die` moves a pawn on our own board.
        trials_each:
          type:
          - integer
          - 'null'
          description: 'A short game, with no board: each firm tries this many cases. The richest wins.'
        minutes:
          type:
          - integer
          - 'null'
          description: The playing period. When it ends, the most cash wins.
        verdict_book:
          type:
          - string
          - 'null'
          description: A Verdict Book's id. App cards default to `starter`. Views never show it.
        default_appeal_cost:
          type:
          - integer
          - 'null'
          description: With app cards, the Appeal Cost of each case that has none in the Verdict Book.
        teams:
          type: boolean
          description: Each firm is a team of named people, who tender on their own phones.
      required:
      - board
      - cards
      - default_appeal_cost
      - jury_seconds
      - minutes
      - teams
      - trials_each
      - verdict_book
      additionalProperties: false
    MemberView:
      type: object
      properties:
        id:
          type: integer
        name:
          type: string
        claimed:
          type: boolean
          description: False for one without a phone, as after an import. Joining by that name claims it.
        online:
          type: boolean
        sits_out:
          type: boolean
          description: They changed sides during the open case, and only watch until it is over.
      required:
      - claimed
      - id
      - name
      - online
      - sits_out
      additionalProperties: false
    SeatView:
      type: object
      properties:
        seat:
          type: integer
        name:
          type: string
        claimed:
          type: boolean
        online:
          type: boolean
        left:
          type: boolean
          description: The player went home, and the game carries on without them.
        requested:
          type: boolean
          description: A phone awaits the Clerk's approval for it.
        members:
          type: array
          description: 'With teams: the firm''s people.'
          items:
            $ref: '#/components/schemas/MemberView'
        computer:
          type:
          - string
          - 'null'
          enum:
          - easy
          - sharp
          - null
          description: The level of the computer that plays it. Such a seat isn't `claimed`.
      required:
      - claimed
      - computer
      - left
      - members
      - name
      - online
      - requested
      - seat
      additionalProperties: false
    You:
      type: object
      properties:
        seat:
          type:
          - integer
          - 'null'
        clerk:
          type: boolean
        asks_for:
          type:
          - integer
          - 'null'
          description: The seat for which you await the Clerk's approval.
        display:
          type: boolean
        member:
          type:
          - integer
          - 'null'
          description: 'With teams: your `id` among your seat''s `members`.'
      required:
      - asks_for
      - clerk
      - display
      - member
      - seat
      additionalProperties: false
    ClerkView:
      type: object
      properties:
        seat:
          type:
          - integer
          - 'null'
        online:
          type: boolean
        take_over_at_ms:
          type:
          - integer
          - 'null'
          description: 'While the Clerk is offline: from when a player may take over.'
      required:
      - online
      - seat
      - take_over_at_ms
      additionalProperties: false
    ClockView:
      type: object
      properties:
        length_ms:
          type: integer
        paused_left_ms:
          type:
          - integer
          - 'null'
      required:
      - length_ms
      - paused_left_ms
      additionalProperties: false
    BlindJusticeHeldCard:
      type: object
      properties:
        name:
          type: string
        text:
          type:
          - string
          - 'null'
        effect:
          type:
          - string
          - 'null'
          enum:
          - collect
          - pay
          - collect-each
          - pay-each
          - collect-left
          - pay-left
          - collect-richest
          - pay-poorest
          - roll-again
          - hold-free-appeal
          - hold-extra-turn
          - hold-immunity
          - null
        playable:
          type: boolean
      required:
      - effect
      - name
      - playable
      - text
      additionalProperties: false
    BlindJusticeFirmView:
      type: object
      properties:
        seat:
          type: integer
        cash:
          type: integer
        level:
          type: string
          enum:
          - district
          - superior
          - supreme
        on_recess:
          type: boolean
        bankrupt:
          type: boolean
        immune:
          type: boolean
        suable:
          type: boolean
        can_advance:
          type: boolean
          description: It has the money for the next court, and needs only an entrance arrow.
        to_advance:
          type: integer
          description: The money that it still lacks for the next court.
        cards:
          type: array
          items:
            type: string
        held:
          type: array
          description: '`cards` in detail.'
          items:
            $ref: '#/components/schemas/BlindJusticeHeldCard'
      required:
      - bankrupt
      - can_advance
      - cards
      - cash
      - held
      - immune
      - level
      - on_recess
      - seat
      - suable
      - to_advance
      additionalProperties: false
    BlindJusticeJurorView:
      type: object
      properties:
        seat:
          type: integer
        tender:
          type:
          - integer
          - 'null'
      required:
      - seat
      - tender
      additionalProperties: false
    BlindJusticeBallot:
      type: object
      properties:
        member:
          type: integer
        seat:
          type: integer
        amount:
          type: integer
      required:
      - amount
      - member
      - seat
      additionalProperties: false
    BlindJusticeRoom:
      type: object
      properties:
        attorney:
          type:
          - integer
          - 'null'
          description: The member who pleads. Null if the firm has nobody to do it.
        counsel:
          type: array
          description: Who was in the attorney's firm when the case opened. Only they see its card.
          items:
            type: integer
        ballots:
          type: array
          description: Each member's latest tender.
          items:
            $ref: '#/components/schemas/BlindJusticeBallot'
      required:
      - attorney
      - ballots
      - counsel
      additionalProperties: false
    BlindJusticeTrialView:
      type: object
      properties:
        attorney:
          type: integer
        level:
          type: string
          enum:
          - district
          - superior
        case:
          type:
          - string
          - 'null'
        title:
          type:
          - string
          - 'null'
        facts:
          type:
          - string
          - 'null'
        jurors:
          type: array
          items:
            $ref: '#/components/schemas/BlindJusticeJurorView'
        lowest_tender:
          type:
          - integer
          - 'null'
          description: The award if time ran out now.
        award:
          type:
          - integer
          - 'null'
        decided_by:
          type:
          - string
          - 'null'
          enum:
          - unanimous
          - lowest
          - silence
          - spoken
          - null
        ask_award:
          type: boolean
          description: Nobody tendered. Ask what the jury said before offering to accept no award.
        demotion_above:
          type:
          - integer
          - 'null'
          description: An Appeal Cost over this sends the attorney back to the District Court.
        fee_waived:
          type: boolean
        claim:
          type:
          - integer
          - 'null'
          description: The attorney's secret until an appeal, like the three fields after it.
        appeal_cost:
          type:
          - integer
          - 'null'
        appeal_affordable:
          type:
          - boolean
          - 'null'
        appeal_demotes:
          type:
          - boolean
          - 'null'
        cost_known:
          type: boolean
          description: The app knows the Appeal Cost, so `appeal` needs none.
        namesake:
          type:
          - string
          - 'null'
          enum:
          - district
          - superior
          - null
          description: The book knows this number only from that other court's deck.
        demand:
          type:
          - integer
          - 'null'
          description: What the attorney asked the jury for.
        room:
          description: With teams. People are given by their `id` in `seats[].members`.
          anyOf:
          - $ref: '#/components/schemas/BlindJusticeRoom'
          - type: 'null'
      required:
      - appeal_affordable
      - appeal_cost
      - appeal_demotes
      - ask_award
      - attorney
      - award
      - case
      - claim
      - cost_known
      - decided_by
      - demand
      - demotion_above
      - facts
      - fee_waived
      - jurors
      - level
      - lowest_tender
      - namesake
      - room
      - title
      additionalProperties: false
    BlindJusticeVerdict:
      type: object
      properties:
        case:
          type:
          - string
          - 'null'
        award:
          type: integer
        title:
          type:
          - string
          - 'null'
        outcome:
          type:
          - string
          - 'null'
      required:
      - award
      - case
      - outcome
      - title
      additionalProperties: false
    BlindJusticeAppealResult:
      type: object
      properties:
        verdict:
          $ref: '#/components/schemas/BlindJusticeVerdict'
        jury_award:
          type: integer
        cost:
          type: integer
        won:
          type: boolean
        gain:
          type: integer
      required:
      - cost
      - gain
      - jury_award
      - verdict
      - won
      additionalProperties: false
    BlindJusticeSettlementResult:
      type: object
      properties:
        defendant:
          type: integer
        amount:
          type: integer
        die:
          type: integer
        won:
          type: boolean
        owed:
          type: integer
        paid:
          type: integer
      required:
      - amount
      - defendant
      - die
      - owed
      - paid
      - won
      additionalProperties: false
    ChanceCard:
      type: object
      properties:
        level:
          type: string
          enum:
          - district
          - superior
        effect:
          type: string
          enum:
          - collect
          - pay
          - collect-each
          - pay-each
          - collect-left
          - pay-left
          - collect-richest
          - pay-poorest
          - roll-again
          - hold-free-appeal
          - hold-extra-turn
          - hold-immunity
        amount:
          type: integer
        title:
          type: string
        text:
          type: string
      required:
      - amount
      - effect
      - level
      - text
      - title
      additionalProperties: false
    BlindJusticeReveal:
      type: object
      properties:
        number:
          type: integer
        seat:
          type: integer
        appeal:
          anyOf:
          - $ref: '#/components/schemas/BlindJusticeAppealResult'
          - type: 'null'
        settlement:
          anyOf:
          - $ref: '#/components/schemas/BlindJusticeSettlementResult'
          - type: 'null'
        chance:
          anyOf:
          - $ref: '#/components/schemas/ChanceCard'
          - type: 'null'
        look_up:
          anyOf:
          - $ref: '#/components/schemas/BlindJusticeVerdict'
          - type: 'null'
        die:
          type:
          - integer
          - 'null'
        namesake:
          description: 'With `look_up`: the other deck''s case of the same number.'
          anyOf:
          - $ref: '#/components/schemas/BlindJusticeVerdict'
          - type: 'null'
      required:
      - appeal
      - chance
      - die
      - look_up
      - namesake
      - number
      - seat
      - settlement
      additionalProperties: false
    BlindJusticeDeckView:
      type: object
      properties:
        level:
          type: string
          enum:
          - district
          - superior
        cases:
          type: integer
        cases_left:
          type: integer
        chance:
          type: integer
        chance_left:
          type: integer
      required:
      - cases
      - cases_left
      - chance
      - chance_left
      - level
      additionalProperties: false
    BlindJusticeFeat:
      type: object
      properties:
        seat:
          type: integer
        amount:
          type: integer
        case:
          type:
          - string
          - 'null'
        title:
          type:
          - string
          - 'null'
      required:
      - amount
      - case
      - seat
      - title
      additionalProperties: false
    BlindJusticeSummary:
      type: object
      properties:
        biggest_award:
          anyOf:
          - $ref: '#/components/schemas/BlindJusticeFeat'
          - type: 'null'
        best_appeal:
          description: '`amount` is what the appeal gained over the jury''s award.'
          anyOf:
          - $ref: '#/components/schemas/BlindJusticeFeat'
          - type: 'null'
        biggest_settlement:
          anyOf:
          - $ref: '#/components/schemas/BlindJusticeFeat'
          - type: 'null'
        stingiest_juror:
          description: '`amount` is the juror''s mean tender. Null if that is shared.'
          anyOf:
          - $ref: '#/components/schemas/BlindJusticeFeat'
          - type: 'null'
        trials:
          type: integer
        trials_paid:
          type: integer
        appeals:
          type: integer
        appeals_won:
          type: integer
        settlements:
          type: integer
        settlements_paid:
          type: integer
        bankruptcies:
          type: integer
        biggest_awards:
          type: array
          description: All that share the record, like the next three.
          items:
            $ref: '#/components/schemas/BlindJusticeFeat'
        best_appeals:
          type: array
          items:
            $ref: '#/components/schemas/BlindJusticeFeat'
        biggest_settlements:
          type: array
          items:
            $ref: '#/components/schemas/BlindJusticeFeat'
        stingiest_jurors:
          type: array
          items:
            $ref: '#/components/schemas/BlindJusticeFeat'
        unpaid_award:
          description: A jury's award that hadn't been accepted when the game ended.
          anyOf:
          - $ref: '#/components/schemas/BlindJusticeFeat'
          - type: 'null'
      required:
      - appeals
      - appeals_won
      - bankruptcies
      - best_appeal
      - best_appeals
      - biggest_award
      - biggest_awards
      - biggest_settlement
      - biggest_settlements
      - settlements
      - settlements_paid
      - stingiest_juror
      - stingiest_jurors
      - trials
      - trials_paid
      - unpaid_award
      additionalProperties: false
    BlindJusticeSpace:
      type: object
      properties:
        kind:
          type: string
          enum:
          - recess
          - jury
          - settlement
          - chance
        amount:
          type:
          - integer
          - 'null'
          description: A Settlement space's figure.
        arrow:
          type: boolean
          description: It has an entrance arrow to the next court.
      required:
      - amount
      - arrow
      - kind
      additionalProperties: false
    BlindJusticePawn:
      type: object
      properties:
        seat:
          type: integer
        level:
          type: string
          enum:
          - district
          - superior
          - supreme
        space:
          type: integer
          description: Its place in that court's list. It means nothing in the Supreme Court.
        on_arrow:
          type: boolean
      required:
      - level
      - on_arrow
      - seat
      - space
      additionalProperties: false
    BlindJusticePawnMove:
      type: object
      properties:
        turn_number:
          type: integer
        seat:
          type: integer
        die:
          type: integer
        level:
          type: string
          enum:
          - district
          - superior
        start:
          type: integer
        end:
          type: integer
      required:
      - die
      - end
      - level
      - seat
      - start
      - turn_number
      additionalProperties: false
    BlindJusticeBoardView:
      type: object
      properties:
        district:
          type: array
          description: Clockwise, from Recess.
          items:
            $ref: '#/components/schemas/BlindJusticeSpace'
        superior:
          type: array
          items:
            $ref: '#/components/schemas/BlindJusticeSpace'
        pawns:
          type: array
          description: A firm that is bankrupt or has gone home has none.
          items:
            $ref: '#/components/schemas/BlindJusticePawn'
        last_move:
          anyOf:
          - $ref: '#/components/schemas/BlindJusticePawnMove'
          - type: 'null'
        open_space:
          description: It waits for `settle` or, with the box's cards, `chance`.
          anyOf:
          - $ref: '#/components/schemas/BlindJusticeSpace'
          - type: 'null'
      required:
      - district
      - last_move
      - open_space
      - pawns
      - superior
      additionalProperties: false
    BlindJusticeShortGameView:
      type: object
      properties:
        trials_each:
          type: integer
        tried:
          type: array
          description: How many cases each seat has finished.
          items:
            type: integer
      required:
      - trials_each
      - tried
      additionalProperties: false
    BlindJusticeView:
      type: object
      properties:
        turn:
          type: integer
        turn_number:
          type: integer
        extra_turn:
          type: boolean
        turn_in_hand:
          type: boolean
          description: The firm played a card for another turn after this one.
        phase:
          type: string
          enum:
          - move
          - pleading
          - deliberating
          - verdict
          - appeal
        time_up:
          type: boolean
          description: The playing period is over. The game ends when the paid appeal is decided.
        firms:
          type: array
          items:
            $ref: '#/components/schemas/BlindJusticeFirmView'
        trial:
          anyOf:
          - $ref: '#/components/schemas/BlindJusticeTrialView'
          - type: 'null'
        reveal:
          anyOf:
          - $ref: '#/components/schemas/BlindJusticeReveal'
          - type: 'null'
        has_book:
          type: boolean
        learned:
          type: integer
          description: How many cases the table has taught its book.
        decks:
          type:
          - array
          - 'null'
          items:
            $ref: '#/components/schemas/BlindJusticeDeckView'
        summary:
          description: Set once the game is over.
          anyOf:
          - $ref: '#/components/schemas/BlindJusticeSummary'
          - type: 'null'
        period_held_ms:
          type:
          - integer
          - 'null'
          description: What is left of a playing period that waits for the next command.
        board:
          description: 'Only with `board: app`.'
          anyOf:
          - $ref: '#/components/schemas/BlindJusticeBoardView'
          - type: 'null'
        short_game:
          description: Only with `trials_each`.
          anyOf:
          - $ref: '#/components/schemas/BlindJusticeShortGameView'
          - type: 'null'
      required:
      - board
      - decks
      - extra_turn
      - firms
      - has_book
      - learned
      - period_held_ms
      - phase
      - reveal
      - short_game
      - summary
      - time_up
      - trial
      - turn
      - turn_in_hand
      - turn_number
      additionalProperties: false
    BlindJusticeTable:
      type: object
      properties:
        code:
          type: string
        game:
          type: string
          enum:
          - blind-justice
        version:
          type: integer
        status:
          type: string
          enum:
          - lobby
          - playing
          - finished
        options:
          $ref: '#/components/schemas/BlindJusticeOptions'
        seats:
          type: array
          description: Clockwise.
          items:
            $ref: '#/components/schemas/SeatView'
        you:
          $ref: '#/components/schemas/You'
        clerk:
          $ref: '#/components/schemas/ClerkView'
        locked:
          type: boolean
        prompt:
          type:
          - integer
          - 'null'
          description: Names the open question. Send it with an answer.
        waiting:
          type: array
          description: The seats that have yet to answer it.
          items:
            type: integer
        deadline_ms:
          type:
          - integer
          - 'null'
          description: When the prompt's clock runs out. Null while it is paused.
        clock:
          anyOf:
          - $ref: '#/components/schemas/ClockView'
          - type: 'null'
        ends_at_ms:
          type:
          - integer
          - 'null'
          description: When the playing period ends.
        now_ms:
          type: integer
        actions:
          type: array
          description: The game's commands that you may send now.
          items:
            type: string
        seat_actions:
          type: array
          description: 'For the Clerk: the commands that may be sent for each `seat`. A computer''s own moves are left out.'
          items:
            type: array
            items:
              type: string
        can_undo:
          type: boolean
        can_redo:
          type: boolean
        winners:
          type: array
          items:
            type: integer
        losers:
          type: array
          items:
            type: integer
        end_reason:
          type:
          - string
          - 'null'
        next_table:
          type:
          - string
          - 'null'
          description: The code of the table where these people play again.
        latest:
          type: array
          description: What this version added to the journal.
          items:
            $ref: '#/components/schemas/JournalEntry'
        notices:
          type: array
          description: What this version calls your seat's attention to.
          items:
            type: string
            enum:
            - turn
            - jury
            - offer
            - vote
            - sued
            - reminder
            - result
        state:
          anyOf:
          - $ref: '#/components/schemas/BlindJusticeView'
          - type: 'null'
        marks:
          type: array
          description: The latest `X-Court-Clerk-Mark` of each phone, whose change this view includes.
          items:
            type: string
        computers_wait:
          type: boolean
          description: The computer players wait for the Clerk, as they do after an undo.
      required:
      - actions
      - can_redo
      - can_undo
      - clerk
      - clock
      - code
      - computers_wait
      - deadline_ms
      - end_reason
      - ends_at_ms
      - game
      - latest
      - locked
      - losers
      - marks
      - next_table
      - notices
      - now_ms
      - options
      - prompt
      - seat_actions
      - seats
      - state
      - status
      - version
      - waiting
      - winners
      - you
      additionalProperties: false
    DoolittleWaiteCaseCardInput:
      type: object
      properties:
        merit:
          type: integer
          minimum: 3
          maximum: 12
        damages:
          type: integer
          minimum: 400000
          maximum: 3000000
      required:
      - damages
      - merit
      additionalProperties: false
    DoolittleWaiteCopiesInput:
      type: object
      properties:
        kind:
          type: string
          enum:
          - fact
          - law
          - jury
          - client
          - damages
        value:
          type:
          - integer
          - 'null'
          minimum: -400000
          maximum: 400000
        copies:
          type: integer
          default: 1
          minimum: 1
          maximum: 100
      required:
      - kind
      additionalProperties: false
    DoolittleWaiteDecksInput:
      type: object
      properties:
        cases:
          type:
          - array
          - 'null'
          minItems: 1
          maxItems: 42
          items:
            $ref: '#/components/schemas/DoolittleWaiteCaseCardInput'
        defendant:
          type:
          - array
          - 'null'
          minItems: 1
          maxItems: 42
          items:
            $ref: '#/components/schemas/DoolittleWaiteCopiesInput'
        plaintiff:
          type:
          - array
          - 'null'
          minItems: 1
          maxItems: 42
          items:
            $ref: '#/components/schemas/DoolittleWaiteCopiesInput'
      additionalProperties: false
    DoolittleWaiteOptionsInput:
      type: object
      properties:
        cards:
          type: string
          default: box
          enum:
          - box
          - app
          description: '`box`: real cards. `app`: the server shuffles and deals.'
        cases_each:
          type: integer
          default: 1
          minimum: 1
          maximum: 20
          description: How many times each player is the Defendant.
        counsel:
          type: boolean
          default: false
          description: With app cards, each player privately sees the exact odds of a trial.
        answer_seconds:
          type:
          - integer
          - 'null'
          minimum: 1
          maximum: 600
          description: Reminds a Plaintiff who takes longer than this over an offer.
        decks:
          description: With app cards, the decks to deal from in place of the app's own.
          anyOf:
          - $ref: '#/components/schemas/DoolittleWaiteDecksInput'
          - type: 'null'
      additionalProperties: false
    DoolittleWaiteCaseCard:
      type: object
      properties:
        merit:
          type: integer
        damages:
          type: integer
      required:
      - damages
      - merit
      additionalProperties: false
    DoolittleWaiteCopies:
      type: object
      properties:
        kind:
          type: string
          enum:
          - fact
          - law
          - jury
          - client
          - damages
        value:
          type:
          - integer
          - 'null'
        copies:
          type: integer
      required:
      - copies
      - kind
      - value
      additionalProperties: false
    DoolittleWaiteDecks:
      type: object
      properties:
        cases:
          type:
          - array
          - 'null'
          items:
            $ref: '#/components/schemas/DoolittleWaiteCaseCard'
        defendant:
          type:
          - array
          - 'null'
          items:
            $ref: '#/components/schemas/DoolittleWaiteCopies'
        plaintiff:
          type:
          - array
          - 'null'
          items:
            $ref: '#/components/schemas/DoolittleWaiteCopies'
      required:
      - cases
      - defendant
      - plaintiff
      additionalProperties: false
    DoolittleWaiteOptions:
      type: object
      properties:
        cards:
          type: string
          enum:
          - box
          - app
          description: '`box`: real cards. `app`: the server shuffles and deals.'
        cases_each:
          type: integer
          description: How many times each player is the Defendant.
        counsel:
          type: boolean
          description: With app cards, each player privately sees the exact odds of a trial.
        answer_seconds:
          type:
          - integer
          - 'null'
          description: Reminds a Plaintiff who takes longer than this over an offer.
        decks:
          description: With app cards, the decks to deal from in place of the app's own.
          anyOf:
          - $ref: '#/components/schemas/DoolittleWaiteDecks'
          - type: 'null'
      required:
      - answer_seconds
      - cards
      - cases_each
      - counsel
      - decks
      additionalProperties: false
    DoolittleWaiteStandingOffer:
      type: object
      properties:
        number:
          type: integer
          description: 1 to 3.
        amount:
          type: integer
        final:
          type: boolean
          description: It is accepted or rejected, never countered.
      required:
      - amount
      - final
      - number
      additionalProperties: false
    DoolittleWaiteProspect:
      type: object
      properties:
        defendant_merit:
          type: integer
          description: What the Defendant's FACT and LAW cards add to the Case's Merit.
        own_merit:
          type: integer
          description: What this Plaintiff's FACT and LAW cards add.
        adjusted_merit:
          type: integer
        law:
          type: integer
          description: Both sides' LAW cards together. At −5 or less the Plaintiff loses, unless there is a JURY.
        reason:
          type: string
          enum:
          - jury
          - law
          - dice
          description: '`jury` is an automatic win and `law` an automatic loss.'
        ways_to_win:
          type: integer
          description: Of the 216 rolls.
        stake:
          type: integer
          description: What a win pays.
      required:
      - adjusted_merit
      - defendant_merit
      - law
      - own_merit
      - reason
      - stake
      - ways_to_win
      additionalProperties: false
    DoolittleWaiteLawyer:
      type: object
      properties:
        seat:
          type: integer
        cash:
          type: integer
        rank:
          type:
          - integer
          - 'null'
          description: 1 for the most money. Ties share a rank, and a player who left has none.
        status:
          type: string
          enum:
          - defending
          - suing
          - settled
          - left
        demand:
          type:
          - integer
          - 'null'
          description: The counteroffer that stands.
        settled_for:
          type:
          - integer
          - 'null'
          description: In this Case.
        face_up:
          type: array
          items:
            $ref: '#/components/schemas/DoolittleWaiteCard'
        face_down:
          type:
          - integer
          - 'null'
          description: How many cards are hidden. None with box cards.
        hand:
          type:
          - array
          - 'null'
          description: With app cards, the own seat's in the order dealt, face-up ones included.
          items:
            $ref: '#/components/schemas/DoolittleWaiteCard'
        prospect:
          description: A Plaintiff's trial on the face-up cards alone.
          anyOf:
          - $ref: '#/components/schemas/DoolittleWaiteProspect'
          - type: 'null'
        cases_defended:
          type: integer
        conceded:
          type: integer
          description: What the bank has paid out in the Cases that this player defended.
        foregone:
          type:
          - boolean
          - 'null'
          description: Whether this Plaintiff wins, if the face-up cards have decided that.
      required:
      - cases_defended
      - cash
      - conceded
      - demand
      - face_down
      - face_up
      - foregone
      - hand
      - prospect
      - rank
      - seat
      - settled_for
      - status
      additionalProperties: false
    DoolittleWaiteVerdict:
      type: object
      properties:
        defendant_merit:
          type: integer
          description: What the Defendant's FACT and LAW cards add to the Case's Merit.
        own_merit:
          type: integer
          description: What this Plaintiff's FACT and LAW cards add.
        adjusted_merit:
          type: integer
        law:
          type: integer
          description: Both sides' LAW cards together. At −5 or less the Plaintiff loses, unless there is a JURY.
        reason:
          type: string
          enum:
          - jury
          - law
          - dice
          description: '`jury` is an automatic win and `law` an automatic loss.'
        ways_to_win:
          type: integer
          description: Of the 216 rolls.
        stake:
          type: integer
          description: What a win pays.
        wins:
          type: boolean
        award:
          type: integer
          description: 0 for a loss.
      required:
      - adjusted_merit
      - award
      - defendant_merit
      - law
      - own_merit
      - reason
      - stake
      - ways_to_win
      - wins
      additionalProperties: false
    DoolittleWaiteOutcome:
      type: object
      properties:
        seat:
          type: integer
        cards:
          type: array
          items:
            $ref: '#/components/schemas/DoolittleWaiteCard'
        wins:
          type: boolean
        award:
          type: integer
        verdict:
          description: The sums. None if the table worked them out.
          anyOf:
          - $ref: '#/components/schemas/DoolittleWaiteVerdict'
          - type: 'null'
      required:
      - award
      - cards
      - seat
      - verdict
      - wins
      additionalProperties: false
    DoolittleWaiteTrial:
      type: object
      properties:
        case_number:
          type: integer
        case:
          $ref: '#/components/schemas/DoolittleWaiteCaseCard'
        defendant:
          type: integer
        defendant_cards:
          type: array
          items:
            $ref: '#/components/schemas/DoolittleWaiteCard'
        total:
          type:
          - integer
          - 'null'
          description: None if the table worked the trial out, or the cards left nothing to the dice.
        dice:
          type:
          - array
          - 'null'
          description: The three dice, if the server rolled them.
          items:
            type: integer
        plaintiffs:
          type: array
          items:
            $ref: '#/components/schemas/DoolittleWaiteOutcome'
      required:
      - case
      - case_number
      - defendant
      - defendant_cards
      - dice
      - plaintiffs
      - total
      additionalProperties: false
    DoolittleWaiteCardsLeft:
      type: object
      properties:
        cases:
          type: integer
        defendant:
          type: integer
        plaintiff:
          type: integer
      required:
      - cases
      - defendant
      - plaintiff
      additionalProperties: false
    DoolittleWaiteAdvice:
      type: object
      properties:
        plaintiff:
          type: integer
        ways_to_win:
          type: integer
          description: The exact chance of winning is this over `out_of`, in lowest terms.
        out_of:
          type: integer
        expected_award:
          type: integer
          description: To the nearest dollar.
      required:
      - expected_award
      - out_of
      - plaintiff
      - ways_to_win
      additionalProperties: false
    DoolittleWaiteYours:
      type: object
      properties:
        client_minimum:
          type:
          - integer
          - 'null'
          description: The least that the controlling CLIENT card allows.
        may_accept:
          type: boolean
          description: Whether an offer stands that the client would take.
        least_counter:
          type:
          - integer
          - 'null'
          description: The lowest counteroffer allowed to the offer that stands.
        counsel:
          type:
          - array
          - 'null'
          description: 'With that option: a Plaintiff''s own claim, or all for the Defendant.'
          items:
            $ref: '#/components/schemas/DoolittleWaiteAdvice'
      required:
      - client_minimum
      - counsel
      - least_counter
      - may_accept
      additionalProperties: false
    DoolittleWaitePayout:
      type: object
      properties:
        plaintiff:
          type: integer
        defendant:
          type: integer
        case_number:
          type: integer
        amount:
          type: integer
        ways_to_win:
          type:
          - integer
          - 'null'
          description: Of 216, if the app decided the trial.
      required:
      - amount
      - case_number
      - defendant
      - plaintiff
      - ways_to_win
      additionalProperties: false
    DoolittleWaiteSummary:
      type: object
      properties:
        claims_settled:
          type: integer
        paid_in_settlements:
          type: integer
        claims_tried:
          type: integer
        claims_won:
          type: integer
        paid_at_trial:
          type: integer
        biggest_settlement:
          anyOf:
          - $ref: '#/components/schemas/DoolittleWaitePayout'
          - type: 'null'
        biggest_award:
          anyOf:
          - $ref: '#/components/schemas/DoolittleWaitePayout'
          - type: 'null'
        longest_shot:
          description: The win on the dice that had the fewest ways.
          anyOf:
          - $ref: '#/components/schemas/DoolittleWaitePayout'
          - type: 'null'
      required:
      - biggest_award
      - biggest_settlement
      - claims_settled
      - claims_tried
      - claims_won
      - longest_shot
      - paid_at_trial
      - paid_in_settlements
      additionalProperties: false
    DoolittleWaiteView:
      type: object
      properties:
        phase:
          type: string
          enum:
          - deal
          - negotiation
          - trial
        defendant:
          type: integer
        case:
          anyOf:
          - $ref: '#/components/schemas/DoolittleWaiteCaseCard'
          - type: 'null'
        case_number:
          type: integer
          description: Of the open Case, or of the one about to be dealt.
        cases_in_game:
          type: integer
        round:
          type: integer
          description: Of negotiation, 1 to 3.
        offer:
          anyOf:
          - $ref: '#/components/schemas/DoolittleWaiteStandingOffer'
          - type: 'null'
        to_answer:
          type: array
          description: Who has yet to answer the offer, in order. If nobody, the Defendant is next.
          items:
            type: integer
        overdue:
          type: boolean
          description: The answer clock has run out.
        lawyers:
          type: array
          items:
            $ref: '#/components/schemas/DoolittleWaiteLawyer'
        yet_to_show:
          type: array
          description: Parties with fewer than three cards face up. If none, prospects are final.
          items:
            type: integer
        dice_matter:
          type: boolean
          description: Whether, on the face-up cards, the roll would decide anything.
        last_trial:
          description: From its verdict until the next deal.
          anyOf:
          - $ref: '#/components/schemas/DoolittleWaiteTrial'
          - type: 'null'
        cards_left:
          anyOf:
          - $ref: '#/components/schemas/DoolittleWaiteCardsLeft'
          - type: 'null'
        yours:
          description: Only with app cards.
          anyOf:
          - $ref: '#/components/schemas/DoolittleWaiteYours'
          - type: 'null'
        summary:
          $ref: '#/components/schemas/DoolittleWaiteSummary'
        biggest_settlements:
          type: array
          description: 'At the end: all that share the record.'
          items:
            $ref: '#/components/schemas/DoolittleWaitePayout'
        biggest_awards:
          type: array
          description: 'At the end: all that share the record.'
          items:
            $ref: '#/components/schemas/DoolittleWaitePayout'
      required:
      - biggest_awards
      - biggest_settlements
      - cards_left
      - case
      - case_number
      - cases_in_game
      - defendant
      - dice_matter
      - last_trial
      - lawyers
      - offer
      - overdue
      - phase
      - round
      - summary
      - to_answer
      - yet_to_show
      - yours
      additionalProperties: false
    DoolittleWaiteTable:
      type: object
      properties:
        code:
          type: string
        game:
          type: string
          enum:
          - doolittle-waite
        version:
          type: integer
        status:
          type: string
          enum:
          - lobby
          - playing
          - finished
        options:
          $ref: '#/components/schemas/DoolittleWaiteOptions'
        seats:
          type: array
          description: Clockwise.
          items:
            $ref: '#/components/schemas/SeatView'
        you:
          $ref: '#/components/schemas/You'
        clerk:
          $ref: '#/components/schemas/ClerkView'
        locked:
          type: boolean
        prompt:
          type:
          - integer
          - 'null'
          description: Names the open question. Send it with an answer.
        waiting:
          type: array
          description: The seats that have yet to answer it.
          items:
            type: integer
        deadline_ms:
          type:
          - integer
          - 'null'
          description: When the prompt's clock runs out. Null while it is paused.
        clock:
          anyOf:
          - $ref: '#/components/schemas/ClockView'
          - type: 'null'
        ends_at_ms:
          type:
          - integer
          - 'null'
          description: When the playing period ends.
        now_ms:
          type: integer
        actions:
          type: array
          description: The game's commands that you may send now.
          items:
            type: string
        seat_actions:
          type: array
          description: 'For the Clerk: the commands that may be sent for each `seat`. A computer''s own moves are left out.'
          items:
            type: array
            items:
              type: string
        can_undo:
          type: boolean
        can_redo:
          type: boolean
        winners:
          type: array
          items:
            type: integer
        losers:
          type: array
          items:
            type: integer
        end_reason:
          type:
          - string
          - 'null'
        next_table:
          type:
          - string
          - 'null'
          description: The code of the table where these people play again.
        latest:
          type: array
          description: What this version added to the journal.
          items:
            $ref: '#/components/schemas/JournalEntry'
        notices:
          type: array
          description: What this version calls your seat's attention to.
          items:
            type: string
            enum:
            - turn
            - jury
            - offer
            - vote
            - sued
            - reminder
            - result
        state:
          anyOf:
          - $ref: '#/components/schemas/DoolittleWaiteView'
          - type: 'null'
        marks:
          type: array
          description: The latest `X-Court-Clerk-Mark` of each phone, whose change this view includes.
          items:
            type: string
        computers_wait:
          type: boolean
          description: The computer players wait for the Clerk, as they do after an undo.
      required:
      - actions
      - can_redo
      - can_undo
      - clerk
      - clock
      - code
      - computers_wait
      - deadline_ms
      - end_reason
      - ends_at_ms
      - game
      - latest
      - locked
      - losers
      - marks
      - next_table
      - notices
      - now_ms
      - options
      - prompt
      - seat_actions
      - seats
      - state
      - status
      - version
      - waiting
      - winners
      - you
      additionalProperties: false
    JaccuseSuspectSheetInput:
      type: object
      properties:
        name:
          type: string
          minLength: 1
          maxLength: 60
        motive:
          type: string
          minLength: 1
          maxLength: 60
        opportunity:
          type: string
          minLength: 1
          maxLength: 60
        weapon:
          type: string
          minLength: 1
          maxLength: 60
        role:
          type:
          - string
          - 'null'
          minLength: 1
          maxLength: 60
          description: Who they are, in a few words.
      required:
      - motive
      - name
      - opportunity
      - weapon
      additionalProperties: false
    JaccuseEvidenceCardInput:
      type: object
      properties:
        type:
          type: string
          enum:
          - motive
          - opportunity
          - weapon
        name:
          type: string
          minLength: 1
          maxLength: 60
        story:
          type:
          - string
          - 'null'
          minLength: 1
          maxLength: 200
          description: What the ending says if this card is hard against the loser.
      required:
      - name
      - type
      additionalProperties: false
    JaccuseMysteryInput:
      type: object
      properties:
        suspects:
          type: array
          minItems: 3
          maxItems: 12
          items:
            $ref: '#/components/schemas/JaccuseSuspectSheetInput'
        evidence:
          type: array
          minItems: 13
          maxItems: 60
          items:
            $ref: '#/components/schemas/JaccuseEvidenceCardInput'
        scene:
          type:
          - string
          - 'null'
          minLength: 1
          maxLength: 200
          description: The crime, to be read out at the start.
      required:
      - evidence
      - suspects
      additionalProperties: false
    JaccuseOptionsInput:
      type: object
      properties:
        cards:
          type: string
          default: box
          enum:
          - box
          - app
          description: '`box`: real cards. `app`: the server shuffles and deals.'
        majority:
          type: string
          default: over-half
          enum:
          - over-half
          - plurality
          description: '`over-half`: a card needs more than half of the votes. `plurality`: more than any other card.'
        vote_seconds:
          type:
          - integer
          - 'null'
          minimum: 1
          maximum: 600
          description: 'App cards: the time to choose, after which a legal card is played at random for whoever is missing.'
        mystery:
          description: Your own suspects and evidence, in place of the app's.
          anyOf:
          - $ref: '#/components/schemas/JaccuseMysteryInput'
          - type: 'null'
        characters:
          type:
          - array
          - 'null'
          minItems: 0
          maxItems: 6
          description: The suspects that players have picked, by name, from seat 0 on. Other seats draw lots.
          items:
            type: string
            minLength: 1
            maxLength: 60
      additionalProperties: false
    JaccuseSuspectSheet:
      type: object
      properties:
        name:
          type: string
        motive:
          type: string
        opportunity:
          type: string
        weapon:
          type: string
        role:
          type:
          - string
          - 'null'
          description: Who they are, in a few words.
      required:
      - motive
      - name
      - opportunity
      - role
      - weapon
      additionalProperties: false
    JaccuseEvidenceCard:
      type: object
      properties:
        type:
          type: string
          enum:
          - motive
          - opportunity
          - weapon
        name:
          type: string
        story:
          type:
          - string
          - 'null'
          description: What the ending says if this card is hard against the loser.
      required:
      - name
      - story
      - type
      additionalProperties: false
    JaccuseMystery:
      type: object
      properties:
        suspects:
          type: array
          items:
            $ref: '#/components/schemas/JaccuseSuspectSheet'
        evidence:
          type: array
          items:
            $ref: '#/components/schemas/JaccuseEvidenceCard'
        scene:
          type:
          - string
          - 'null'
          description: The crime, to be read out at the start.
      required:
      - evidence
      - scene
      - suspects
      additionalProperties: false
    JaccuseOptions:
      type: object
      properties:
        cards:
          type: string
          enum:
          - box
          - app
          description: '`box`: real cards. `app`: the server shuffles and deals.'
        majority:
          type: string
          enum:
          - over-half
          - plurality
          description: '`over-half`: a card needs more than half of the votes. `plurality`: more than any other card.'
        vote_seconds:
          type:
          - integer
          - 'null'
          description: 'App cards: the time to choose, after which a legal card is played at random for whoever is missing.'
        mystery:
          description: Your own suspects and evidence, in place of the app's.
          anyOf:
          - $ref: '#/components/schemas/JaccuseMystery'
          - type: 'null'
        characters:
          type:
          - array
          - 'null'
          description: The suspects that players have picked, by name, from seat 0 on. Other seats draw lots.
          items:
            type: string
      required:
      - cards
      - characters
      - majority
      - mystery
      - vote_seconds
      additionalProperties: false
    JaccusePiles:
      type: object
      properties:
        motive:
          type: integer
        opportunity:
          type: integer
        weapon:
          type: integer
      required:
      - motive
      - opportunity
      - weapon
      additionalProperties: false
    JaccuseExhibit:
      type: object
      properties:
        id:
          type: integer
        type:
          type: string
          enum:
          - motive
          - opportunity
          - weapon
        name:
          type:
          - string
          - 'null'
      required:
      - id
      - name
      - type
      additionalProperties: false
    JaccuseInvestigation:
      type: object
      properties:
        types:
          type: array
          items:
            type: string
            enum:
            - motive
            - opportunity
            - weapon
      required:
      - types
      additionalProperties: false
    JaccuseSuspectView:
      type: object
      properties:
        seat:
          type: integer
        character:
          anyOf:
          - $ref: '#/components/schemas/JaccuseSuspectSheet'
          - type: 'null'
        suspected:
          type: array
          items:
            $ref: '#/components/schemas/JaccuseExhibit'
        hard:
          type: array
          items:
            $ref: '#/components/schemas/JaccuseExhibit'
        arrest_on:
          type: array
          items:
            type: string
            enum:
            - motive
            - opportunity
            - weapon
        hand_size:
          type: integer
        spent:
          type: integer
        chosen:
          type: boolean
        hand:
          type:
          - array
          - 'null'
          items:
            $ref: '#/components/schemas/JaccuseInvestigation'
        suspicion:
          type:
          - array
          - 'null'
          items:
            type: string
            enum:
            - left
            - right
            - across
            - jaccuse
        vote:
          type:
          - string
          - 'null'
          enum:
          - left
          - right
          - across
          - jaccuse
          - null
        investigation:
          anyOf:
          - $ref: '#/components/schemas/JaccuseInvestigation'
          - type: 'null'
      required:
      - arrest_on
      - character
      - chosen
      - hand
      - hand_size
      - hard
      - investigation
      - seat
      - spent
      - suspected
      - suspicion
      - vote
      additionalProperties: false
    JaccuseProspect:
      type: object
      properties:
        type:
          type: string
          enum:
          - motive
          - opportunity
          - weapon
        seat:
          type: integer
        left:
          type: integer
        right:
          type: integer
        across:
          type: array
          items:
            type: integer
        exonerated:
          type:
          - boolean
          - 'null'
        arrests:
          type: boolean
        replacement:
          type:
          - integer
          - 'null'
      required:
      - across
      - arrests
      - exonerated
      - left
      - replacement
      - right
      - seat
      - type
      additionalProperties: false
    JaccuseChange:
      type: object
      properties:
        kind:
          type: string
          enum:
          - moved
          - hardened
          - exonerated
          - entered
          - ran-out
        type:
          type: string
          enum:
          - motive
          - opportunity
          - weapon
        id:
          type:
          - integer
          - 'null'
        name:
          type:
          - string
          - 'null'
        seat:
          type:
          - integer
          - 'null'
        source:
          type:
          - integer
          - 'null'
      required:
      - id
      - kind
      - name
      - seat
      - source
      - type
      additionalProperties: false
    JaccuseReveal:
      type: object
      properties:
        round:
          type: integer
        inspector:
          type: integer
        votes:
          type: array
          items:
            $ref: '#/components/schemas/JaccuseBallot'
        outcome:
          type: string
          enum:
          - left
          - right
          - across
          - jaccuse
        no_majority:
          type: boolean
        types:
          type: array
          items:
            type: string
            enum:
            - motive
            - opportunity
            - weapon
        at_random:
          type: array
          items:
            type: integer
        across:
          type:
          - string
          - 'null'
          enum:
          - left
          - right
          - null
        changes:
          type: array
          items:
            $ref: '#/components/schemas/JaccuseChange'
        take_back:
          type: array
          items:
            type: integer
        redeal:
          type:
          - string
          - 'null'
          enum:
          - from-pile
          - with-discards
          - null
      required:
      - across
      - at_random
      - changes
      - inspector
      - no_majority
      - outcome
      - redeal
      - round
      - take_back
      - types
      - votes
      additionalProperties: false
    JaccuseProof:
      type: object
      properties:
        type:
          type: string
          enum:
          - motive
          - opportunity
          - weapon
        name:
          type:
          - string
          - 'null'
        story:
          type:
          - string
          - 'null'
        round:
          type:
          - integer
          - 'null'
      required:
      - name
      - round
      - story
      - type
      additionalProperties: false
    JaccuseCharge:
      type: object
      properties:
        seat:
          type: integer
        grounds:
          type: string
          enum:
          - all-three-types
          - five-cards
          - closest
        proofs:
          type: array
          items:
            $ref: '#/components/schemas/JaccuseProof'
      required:
      - grounds
      - proofs
      - seat
      additionalProperties: false
    JaccuseHonour:
      type: object
      properties:
        seats:
          type: array
          items:
            type: integer
        count:
          type: integer
      required:
      - count
      - seats
      additionalProperties: false
    JaccuseSummary:
      type: object
      properties:
        rounds:
          type: integer
        accusations:
          type: integer
        deadlocks:
          type: integer
        slipperiest:
          anyOf:
          - $ref: '#/components/schemas/JaccuseHonour'
          - type: 'null'
        best_alibi:
          anyOf:
          - $ref: '#/components/schemas/JaccuseHonour'
          - type: 'null'
        sharpest_inspector:
          anyOf:
          - $ref: '#/components/schemas/JaccuseHonour'
          - type: 'null'
        loudest_accuser:
          anyOf:
          - $ref: '#/components/schemas/JaccuseHonour'
          - type: 'null'
        spotless:
          type: array
          items:
            type: integer
      required:
      - accusations
      - best_alibi
      - deadlocks
      - loudest_accuser
      - rounds
      - sharpest_inspector
      - slipperiest
      - spotless
      additionalProperties: false
    JaccuseArrest:
      type: object
      properties:
        seat:
          type: integer
        types:
          type: array
          items:
            type: string
            enum:
            - motive
            - opportunity
            - weapon
      required:
      - seat
      - types
      additionalProperties: false
    JaccuseView:
      type: object
      properties:
        phase:
          type: string
          enum:
          - choose
          - across
        round:
          type: integer
        inspector:
          type: integer
        scene:
          type:
          - string
          - 'null'
        piles:
          $ref: '#/components/schemas/JaccusePiles'
        suspects:
          type: array
          items:
            $ref: '#/components/schemas/JaccuseSuspectView'
        prospects:
          type: array
          items:
            $ref: '#/components/schemas/JaccuseProspect'
        voters:
          type: array
          items:
            type: integer
        moving_tallies:
          type:
          - object
          - 'null'
          additionalProperties:
            type: string
            enum:
            - left
            - right
            - across
            - jaccuse
        last_round:
          anyOf:
          - $ref: '#/components/schemas/JaccuseReveal'
          - type: 'null'
        charges:
          type:
          - array
          - 'null'
          items:
            $ref: '#/components/schemas/JaccuseCharge'
        summary:
          anyOf:
          - $ref: '#/components/schemas/JaccuseSummary'
          - type: 'null'
        arrests:
          type: array
          items:
            $ref: '#/components/schemas/JaccuseArrest'
      required:
      - arrests
      - charges
      - inspector
      - last_round
      - moving_tallies
      - phase
      - piles
      - prospects
      - round
      - scene
      - summary
      - suspects
      - voters
      additionalProperties: false
    JaccuseTable:
      type: object
      properties:
        code:
          type: string
        game:
          type: string
          enum:
          - jaccuse
        version:
          type: integer
        status:
          type: string
          enum:
          - lobby
          - playing
          - finished
        options:
          $ref: '#/components/schemas/JaccuseOptions'
        seats:
          type: array
          description: Clockwise.
          items:
            $ref: '#/components/schemas/SeatView'
        you:
          $ref: '#/components/schemas/You'
        clerk:
          $ref: '#/components/schemas/ClerkView'
        locked:
          type: boolean
        prompt:
          type:
          - integer
          - 'null'
          description: Names the open question. Send it with an answer.
        waiting:
          type: array
          description: The seats that have yet to answer it.
          items:
            type: integer
        deadline_ms:
          type:
          - integer
          - 'null'
          description: When the prompt's clock runs out. Null while it is paused.
        clock:
          anyOf:
          - $ref: '#/components/schemas/ClockView'
          - type: 'null'
        ends_at_ms:
          type:
          - integer
          - 'null'
          description: When the playing period ends.
        now_ms:
          type: integer
        actions:
          type: array
          description: The game's commands that you may send now.
          items:
            type: string
        seat_actions:
          type: array
          description: 'For the Clerk: the commands that may be sent for each `seat`. A computer''s own moves are left out.'
          items:
            type: array
            items:
              type: string
        can_undo:
          type: boolean
        can_redo:
          type: boolean
        winners:
          type: array
          items:
            type: integer
        losers:
          type: array
          items:
            type: integer
        end_reason:
          type:
          - string
          - 'null'
        next_table:
          type:
          - string
          - 'null'
          description: The code of the table where these people play again.
        latest:
          type: array
          description: What this version added to the journal.
          items:
            $ref: '#/components/schemas/JournalEntry'
        notices:
          type: array
          description: What this version calls your seat's attention to.
          items:
            type: string
            enum:
            - turn
            - jury
            - offer
            - vote
            - sued
            - reminder
            - result
        state:
          anyOf:
          - $ref: '#/components/schemas/JaccuseView'
          - type: 'null'
        marks:
          type: array
          description: The latest `X-Court-Clerk-Mark` of each phone, whose change this view includes.
          items:
            type: string
        computers_wait:
          type: boolean
          description: The computer players wait for the Clerk, as they do after an undo.
      required:
      - actions
      - can_redo
      - can_undo
      - clerk
      - clock
      - code
      - computers_wait
      - deadline_ms
      - end_reason
      - ends_at_ms
      - game
      - latest
      - locked
      - losers
      - marks
      - next_table
      - notices
      - now_ms
      - options
      - prompt
      - seat_actions
      - seats
      - state
      - status
      - version
      - waiting
      - winners
      - you
      additionalProperties: false
    WitchTrialWitnessInput:
      type: object
      properties:
        role:
          type: string
          enum:
          - accuser
          - suspect
        status:
          type: integer
          minimum: 1
          maximum: 20
          description: The Influence that it costs to sway one token onto this witness.
        name:
          type:
          - string
          - 'null'
          minLength: 1
          maxLength: 60
        arrival:
          type:
          - integer
          - 'null'
          minimum: 0
          maximum: 5
          description: The kind of Bias that this witness takes from the Mob on entering the row.
        text:
          type:
          - string
          - 'null'
          minLength: 1
          maxLength: 200
          description: Anything else on the card. The app shows it and the players apply it.
      required:
      - role
      - status
      additionalProperties: false
    WitchTrialOptionsInput:
      type: object
      properties:
        cards:
          type: string
          default: box
          enum:
          - box
          - app
          description: '`box`: real cards. `app`: the server shuffles and deals.'
        bias_names:
          type: array
          minItems: 6
          maxItems: 6
          description: What to call the kinds of Bias, from 0 to 5.
          items:
            type: string
            minLength: 1
            maxLength: 24
        deck_size:
          type: integer
          default: 46
          minimum: 1
          maximum: 200
          description: The cards in the Prosecution's deck before any is drawn.
        witnesses:
          type:
          - array
          - 'null'
          minItems: 20
          maxItems: 20
          description: 'App cards: your own witnesses, in place of the built-in set. Views leave them out.'
          items:
            $ref: '#/components/schemas/WitchTrialWitnessInput'
      additionalProperties: false
    WitchTrialWitness:
      type: object
      properties:
        role:
          type: string
          enum:
          - accuser
          - suspect
        status:
          type: integer
          description: The Influence that it costs to sway one token onto this witness.
        name:
          type:
          - string
          - 'null'
        arrival:
          type:
          - integer
          - 'null'
          description: The kind of Bias that this witness takes from the Mob on entering the row.
        text:
          type:
          - string
          - 'null'
          description: Anything else on the card. The app shows it and the players apply it.
      required:
      - arrival
      - name
      - role
      - status
      - text
      additionalProperties: false
    WitchTrialOptions:
      type: object
      properties:
        cards:
          type: string
          enum:
          - box
          - app
          description: '`box`: real cards. `app`: the server shuffles and deals.'
        bias_names:
          type: array
          description: What to call the kinds of Bias, from 0 to 5.
          items:
            type: string
        deck_size:
          type: integer
          description: The cards in the Prosecution's deck before any is drawn.
        witnesses:
          type:
          - array
          - 'null'
          description: 'App cards: your own witnesses, in place of the built-in set. Views leave them out.'
          items:
            $ref: '#/components/schemas/WitchTrialWitness'
      required:
      - bias_names
      - cards
      - deck_size
      - witnesses
      additionalProperties: false
    WitchTrialRowWitness:
      type: object
      properties:
        id:
          type: integer
        name:
          type:
          - string
          - 'null'
        role:
          type: string
          enum:
          - accuser
          - suspect
        status:
          type: integer
        arrival:
          type:
          - integer
          - 'null'
        text:
          type:
          - string
          - 'null'
        bias:
          type: array
          items:
            type: integer
        peril:
          type:
          - string
          - 'null'
          enum:
          - one-away
          - condemned
          - null
          description: '`one-away` at three Bias, `condemned` at four or more.'
        can_call:
          type: boolean
          description: The caller can pay for the skips that reach this witness.
        can_sway_onto:
          type: boolean
          description: The winner can pay this witness's Status.
      required:
      - arrival
      - bias
      - can_call
      - can_sway_onto
      - id
      - name
      - peril
      - role
      - status
      - text
      additionalProperties: false
    WitchTrialTally:
      type: object
      properties:
        witnesses_won:
          type: integer
        witnesses_skipped:
          type: integer
        tokens_swayed:
          type: integer
        influence_spent:
          type: integer
        influence_lost:
          type: integer
        biggest_win:
          type: integer
      required:
      - biggest_win
      - influence_lost
      - influence_spent
      - tokens_swayed
      - witnesses_skipped
      - witnesses_won
      additionalProperties: false
    WitchTrialExecution:
      type: object
      properties:
        number:
          type: integer
        name:
          type:
          - string
          - 'null'
      required:
      - name
      - number
      additionalProperties: false
    WitchTrialSummary:
      type: object
      properties:
        sides:
          type: array
          items:
            $ref: '#/components/schemas/WitchTrialTally'
        executions:
          type: array
          items:
            $ref: '#/components/schemas/WitchTrialExecution'
        narrow_escapes:
          type: integer
          description: Witnesses claimed with exactly three Bias on them.
      required:
      - executions
      - narrow_escapes
      - sides
      additionalProperties: false
    WitchTrialCaller:
      type: object
      properties:
        seat:
          type: integer
        most_skips:
          type: integer
      required:
      - most_skips
      - seat
      additionalProperties: false
    WitchTrialView:
      type: object
      properties:
        phase:
          type: string
          enum:
          - setup
          - draw
          - call
          - examine
          - sway
        setup_steps:
          type: array
          description: The steps of the setup that the players do. Empty once play has begun.
          items:
            type: string
            enum:
            - 4a
            - 4b
            - 4c
            - 4d
            - 4e
        row_on_table:
          type: boolean
          description: The pair keep the row and the tokens, so `row` and `mob` don't follow them.
        favor:
          type: integer
        bias_names:
          type: array
          items:
            type: string
        mob:
          type: array
          items:
            type: integer
        row:
          type: array
          description: Front first.
          items:
            $ref: '#/components/schemas/WitchTrialRowWitness'
        drawn:
          type:
          - array
          - 'null'
          description: 'App cards: the two to choose from, for the holder of the favor alone.'
          items:
            $ref: '#/components/schemas/WitchTrialWitness'
        most_skips:
          type: integer
          description: How many skips the holder of the favor can pay for.
        called:
          type:
          - integer
          - 'null'
        warning:
          type:
          - string
          - 'null'
          enum:
          - one-away
          - condemned
          - null
          description: The called witness's peril.
        decisive:
          type: array
          description: The fates of the next witness to be resolved that would end the trial.
          items:
            type: string
            enum:
            - claimed
            - executed
        dials:
          type: array
          items:
            type: integer
        leads:
          type: array
          description: What each side would have to spend if it won the witness on these dials.
          items:
            type: integer
        winner:
          type:
          - integer
          - 'null'
          description: Who won the called witness, once the examination is over.
        influence:
          type: integer
          description: Left to spend.
        claimed:
          type: array
          items:
            type: integer
        executed:
          type: integer
        executions_to_win:
          type: integer
        fatal_bias:
          type: integer
        resolved:
          type: integer
        witnesses_left:
          type: integer
          description: How many more must be resolved for the Defense to win.
        witness_deck:
          type: integer
        prosecution_deck:
          type: integer
        deck_size:
          type: integer
        summary:
          $ref: '#/components/schemas/WitchTrialSummary'
        callers:
          type: array
          description: 'For `record-witness`: both sides if the favor has passed since the last witness, earlier first.'
          items:
            $ref: '#/components/schemas/WitchTrialCaller'
      required:
      - bias_names
      - called
      - callers
      - claimed
      - decisive
      - deck_size
      - dials
      - drawn
      - executed
      - executions_to_win
      - fatal_bias
      - favor
      - influence
      - leads
      - mob
      - most_skips
      - phase
      - prosecution_deck
      - resolved
      - row
      - row_on_table
      - setup_steps
      - summary
      - warning
      - winner
      - witness_deck
      - witnesses_left
      additionalProperties: false
    WitchTrialTable:
      type: object
      properties:
        code:
          type: string
        game:
          type: string
          enum:
          - witch-trial
        version:
          type: integer
        status:
          type: string
          enum:
          - lobby
          - playing
          - finished
        options:
          $ref: '#/components/schemas/WitchTrialOptions'
        seats:
          type: array
          description: Clockwise.
          items:
            $ref: '#/components/schemas/SeatView'
        you:
          $ref: '#/components/schemas/You'
        clerk:
          $ref: '#/components/schemas/ClerkView'
        locked:
          type: boolean
        prompt:
          type:
          - integer
          - 'null'
          description: Names the open question. Send it with an answer.
        waiting:
          type: array
          description: The seats that have yet to answer it.
          items:
            type: integer
        deadline_ms:
          type:
          - integer
          - 'null'
          description: When the prompt's clock runs out. Null while it is paused.
        clock:
          anyOf:
          - $ref: '#/components/schemas/ClockView'
          - type: 'null'
        ends_at_ms:
          type:
          - integer
          - 'null'
          description: When the playing period ends.
        now_ms:
          type: integer
        actions:
          type: array
          description: The game's commands that you may send now.
          items:
            type: string
        seat_actions:
          type: array
          description: 'For the Clerk: the commands that may be sent for each `seat`. A computer''s own moves are left out.'
          items:
            type: array
            items:
              type: string
        can_undo:
          type: boolean
        can_redo:
          type: boolean
        winners:
          type: array
          items:
            type: integer
        losers:
          type: array
          items:
            type: integer
        end_reason:
          type:
          - string
          - 'null'
        next_table:
          type:
          - string
          - 'null'
          description: The code of the table where these people play again.
        latest:
          type: array
          description: What this version added to the journal.
          items:
            $ref: '#/components/schemas/JournalEntry'
        notices:
          type: array
          description: What this version calls your seat's attention to.
          items:
            type: string
            enum:
            - turn
            - jury
            - offer
            - vote
            - sued
            - reminder
            - result
        state:
          anyOf:
          - $ref: '#/components/schemas/WitchTrialView'
          - type: 'null'
        marks:
          type: array
          description: The latest `X-Court-Clerk-Mark` of each phone, whose change this view includes.
          items:
            type: string
        computers_wait:
          type: boolean
          description: The computer players wait for the Clerk, as they do after an undo.
      required:
      - actions
      - can_redo
      - can_undo
      - clerk
      - clock
      - code
      - computers_wait
      - deadline_ms
      - end_reason
      - ends_at_ms
      - game
      - latest
      - locked
      - losers
      - marks
      - next_table
      - notices
      - now_ms
      - options
      - prompt
      - seat_actions
      - seats
      - state
      - status
      - version
      - waiting
      - winners
      - you
      additionalProperties: false
    View:
      oneOf:
      - $ref: '#/components/schemas/BlindJusticeTable'
      - $ref: '#/components/schemas/DoolittleWaiteTable'
      - $ref: '#/components/schemas/JaccuseTable'
      - $ref: '#/components/schemas/WitchTrialTable'
    JournalPage:
      type: object
      properties:
        entries:
          type: array
          items:
            $ref: '#/components/schemas/JournalEntry'
        next:
          type:
          - integer
          - 'null'
          description: Send it as `after` for the following page. Null on the last.
      required:
      - entries
      - next
      additionalProperties: false
    Admission:
      type: object
      properties:
        code:
          type: string
        token:
          type: string
          description: 'Send it as `Authorization: Bearer`. Only its hash is stored, so keep it.'
        seat:
          type:
          - integer
          - 'null'
        pending:
          type: boolean
          description: The seat awaits the Clerk's approval.
        view:
          description: 'The table as this token sees it: a `View`. With an `Idempotency-Key` it is null, so that a repeat
            gets the same reply, unless `Prefer: return=representation` is sent too.'
      required:
      - code
      - pending
      - seat
      - token
      - view
      additionalProperties: false
    NewTableInput:
      type: object
      properties:
        game:
          type: string
          enum:
          - blind-justice
          - doolittle-waite
          - jaccuse
          - witch-trial
        players:
          type: array
          minItems: 0
          maxItems: 15
          description: Names, clockwise.
          items:
            type: string
            minLength: 1
            maxLength: 200
            description: At most 40 characters, once spaces are tidied.
        options:
          type:
          - object
          - 'null'
          description: 'The game''s options: see its `…OptionsInput` schema.'
          additionalProperties: {}
        club:
          type:
          - string
          - 'null'
          minLength: 1
          maxLength: 200
          description: A club's id, or `mine`. It takes a keeper's token.
        set:
          type:
          - string
          - 'null'
          minLength: 1
          maxLength: 200
          description: The id of one of the club's sets. `options` override its own.
      required:
      - game
      additionalProperties: false
    Lobby:
      type: object
      properties:
        code:
          type: string
        game:
          type: string
        status:
          type: string
          enum:
          - lobby
          - playing
          - finished
        seats:
          type: array
          items:
            $ref: '#/components/schemas/SeatView'
        locked:
          type: boolean
        join_url:
          type: string
        teams:
          type: boolean
      required:
      - code
      - game
      - join_url
      - locked
      - seats
      - status
      - teams
      additionalProperties: false
    TableOptions:
      type: object
      properties:
        options:
          type:
          - object
          - 'null'
          description: 'The game''s options: see its `…OptionsInput` schema.'
          additionalProperties: {}
      required:
      - options
      additionalProperties: false
    TableOptionsInput:
      type: object
      properties:
        options:
          type:
          - object
          - 'null'
          description: 'The game''s options: see its `…OptionsInput` schema.'
          additionalProperties: {}
      required:
      - options
      additionalProperties: false
    ChangedOptionsInput:
      type: object
      properties:
        options:
          type: object
          description: Only the options to change. Null puts one back to its default.
          additionalProperties: {}
      required:
      - options
      additionalProperties: false
    AgainInput:
      type: object
      properties:
        game:
          type:
          - string
          - 'null'
          enum:
          - blind-justice
          - doolittle-waite
          - jaccuse
          - witch-trial
          - null
          description: The same game if left out.
        options:
          type:
          - object
          - 'null'
          description: 'The game''s options: see its `…OptionsInput` schema.'
          additionalProperties: {}
        changes:
          type:
          - object
          - 'null'
          description: 'Instead of `options`: this table''s own, but for these.'
          additionalProperties: {}
      additionalProperties: false
    MemberChangesInput:
      type: object
      properties:
        name:
          type:
          - string
          - 'null'
          minLength: 1
          maxLength: 200
          description: At most 40 characters, once spaces are tidied.
        team:
          type:
          - integer
          - 'null'
          minimum: 0
          maximum: 14
          description: The seat of the firm to move to.
      additionalProperties: false
    NewComputerInput:
      type: object
      properties:
        level:
          type: string
          default: sharp
          enum:
          - easy
          - sharp
        think_ms:
          type: integer
          default: 1500
          minimum: 0
          maximum: 10000
          description: Its pause before each move. A countdown shortens it.
        name:
          type:
          - string
          - 'null'
          minLength: 1
          maxLength: 200
          description: Left out, it picks one.
      additionalProperties: false
    ComputerPlayerInput:
      type: object
      properties:
        level:
          type: string
          default: sharp
          enum:
          - easy
          - sharp
        think_ms:
          type: integer
          default: 1500
          minimum: 0
          maximum: 10000
          description: Its pause before each move. A countdown shortens it.
      additionalProperties: false
    ClaimInput:
      type: object
      properties:
        name:
          type: string
          minLength: 1
          maxLength: 200
          description: At most 40 characters, once spaces are tidied.
        team:
          type:
          - integer
          - 'null'
          minimum: 0
          maximum: 14
          description: 'With teams: the seat of the firm to join. Left out, it is the smallest.'
      required:
      - name
      additionalProperties: false
    NamedInput:
      type: object
      properties:
        name:
          type: string
          minLength: 1
          maxLength: 200
          description: At most 40 characters, once spaces are tidied.
      required:
      - name
      additionalProperties: false
    SeatOrderInput:
      type: object
      properties:
        order:
          type: array
          minItems: 0
          maxItems: 15
          description: The present seat numbers, in their new clockwise order.
          items:
            type: integer
            minimum: 0
            maximum: 14
      required:
      - order
      additionalProperties: false
    ApprovalInput:
      type: object
      properties:
        approved:
          type: boolean
          default: true
      additionalProperties: false
    LockInput:
      type: object
      properties:
        locked:
          type: boolean
          default: true
      additionalProperties: false
    HeirInput:
      type: object
      properties:
        seat:
          type: integer
          minimum: 0
          maximum: 14
      required:
      - seat
      additionalProperties: false
    RejoinPurposeInput:
      type: object
      properties:
        purpose:
          type: string
          default: move
          enum:
          - move
          - teammate
          - display
          description: '`move`: your seat and role go to the other phone. `teammate`: it shares your seat. `display`: it watches.'
      additionalProperties: false
    RejoinCode:
      type: object
      properties:
        rejoin_code:
          type: string
          description: Works once, for 15 minutes.
      required:
      - rejoin_code
      additionalProperties: false
    RejoinRequestInput:
      type: object
      properties:
        rejoin_code:
          type: string
          minLength: 1
          maxLength: 40
          description: Works once, for 15 minutes.
        expect:
          type:
          - string
          - 'null'
          enum:
          - seat
          - screen
          - null
          description: A code of the other kind is refused, and stays good.
      required:
      - rejoin_code
      additionalProperties: false
    QueuedCommandInput:
      type: object
      properties:
        command:
          type: string
          minLength: 1
          maxLength: 100
          description: 'The end of its route: the game, a slash and the command.'
        key:
          type: string
          minLength: 1
          maxLength: 255
          description: The Idempotency-Key that it was sent with, by this token.
      required:
      - command
      - key
      additionalProperties: false
    Withdrawal:
      type: object
      properties:
        withdrawn:
          type: boolean
          description: False if the command had already been carried out.
      required:
      - withdrawn
      additionalProperties: false
    DisplayToken:
      type: object
      properties:
        token:
          type: string
      required:
      - token
      additionalProperties: false
    SubscriptionKeysInput:
      type: object
      properties:
        p256dh:
          type: string
          minLength: 1
          maxLength: 200
        auth:
          type: string
          minLength: 1
          maxLength: 100
      required:
      - auth
      - p256dh
      additionalProperties: false
    SubscriptionInput:
      type: object
      properties:
        endpoint:
          type: string
          minLength: 1
          maxLength: 2000
        keys:
          $ref: '#/components/schemas/SubscriptionKeysInput'
      required:
      - endpoint
      - keys
      additionalProperties: false
    StartInput:
      type: object
      properties:
        first:
          type:
          - integer
          - 'null'
          minimum: 0
          maximum: 14
          description: Chosen by lot if left out.
      additionalProperties: false
    AtVersionInput:
      type: object
      properties:
        version:
          type:
          - integer
          - 'null'
          minimum: 0
          maximum: 9007199254740992
          description: The view's `version`. Refused if the game has moved on since.
      additionalProperties: false
    WrongPaymentInput:
      type: object
      properties:
        entry:
          type: integer
          minimum: 1
          maximum: 1000000000
          description: The `id` of a `transfer` in the journal.
        instead:
          type:
          - integer
          - 'null'
          minimum: 0
          maximum: 1000000000
          description: The right amount, to be paid in its place.
      required:
      - entry
      additionalProperties: false
    BlindJusticeOpenCaseCommandInput:
      type: object
      properties:
        case:
          type:
          - string
          - 'null'
          minLength: 1
          maxLength: 40
          description: A case's number or short label. `#7`, `007` and `7` are one case.
        seat:
          type:
          - integer
          - 'null'
          minimum: 0
          maximum: 14
          description: Who acts. For the Clerk it defaults to the seat being waited for.
        prompt:
          type:
          - integer
          - 'null'
          minimum: 0
          maximum: 9007199254740992
          description: The view's `prompt`. If that question has passed, the reply is 409 `stale-prompt`.
      additionalProperties: false
    BlindJusticeStartJuryCommandInput:
      type: object
      properties:
        demand:
          type:
          - integer
          - 'null'
          minimum: 1
          maximum: 1000000000
          description: What the attorney asks for, in multiples of $1,000.
        seat:
          type:
          - integer
          - 'null'
          minimum: 0
          maximum: 14
          description: Who acts. For the Clerk it defaults to the seat being waited for.
        prompt:
          type:
          - integer
          - 'null'
          minimum: 0
          maximum: 9007199254740992
          description: The view's `prompt`. If that question has passed, the reply is 409 `stale-prompt`.
      additionalProperties: false
    BlindJusticePassCaseCommandInput:
      type: object
      properties:
        seat:
          type:
          - integer
          - 'null'
          minimum: 0
          maximum: 14
          description: Who acts. For the Clerk it defaults to the seat being waited for.
        prompt:
          type:
          - integer
          - 'null'
          minimum: 0
          maximum: 9007199254740992
          description: The view's `prompt`. If that question has passed, the reply is 409 `stale-prompt`.
      additionalProperties: false
    BlindJusticeTenderCommandInput:
      type: object
      properties:
        amount:
          type: integer
          minimum: 0
          maximum: 1000000000
        seat:
          type:
          - integer
          - 'null'
          minimum: 0
          maximum: 14
          description: Who acts. For the Clerk it defaults to the seat being waited for.
        prompt:
          type:
          - integer
          - 'null'
          minimum: 0
          maximum: 9007199254740992
          description: The view's `prompt`. If that question has passed, the reply is 409 `stale-prompt`.
      required:
      - amount
      additionalProperties: false
    BlindJusticeRecordAwardCommandInput:
      type: object
      properties:
        amount:
          type: integer
          minimum: 0
          maximum: 1000000000
        seat:
          type:
          - integer
          - 'null'
          minimum: 0
          maximum: 14
          description: Who acts. For the Clerk it defaults to the seat being waited for.
        prompt:
          type:
          - integer
          - 'null'
          minimum: 0
          maximum: 9007199254740992
          description: The view's `prompt`. If that question has passed, the reply is 409 `stale-prompt`.
      required:
      - amount
      additionalProperties: false
    BlindJusticeAcceptVerdictCommandInput:
      type: object
      properties:
        seat:
          type:
          - integer
          - 'null'
          minimum: 0
          maximum: 14
          description: Who acts. For the Clerk it defaults to the seat being waited for.
        prompt:
          type:
          - integer
          - 'null'
          minimum: 0
          maximum: 9007199254740992
          description: The view's `prompt`. If that question has passed, the reply is 409 `stale-prompt`.
      additionalProperties: false
    BlindJusticeNameCaseCommandInput:
      type: object
      properties:
        case:
          type: string
          minLength: 1
          maxLength: 40
          description: A case's number or short label. `#7`, `007` and `7` are one case.
        seat:
          type:
          - integer
          - 'null'
          minimum: 0
          maximum: 14
          description: Who acts. For the Clerk it defaults to the seat being waited for.
        prompt:
          type:
          - integer
          - 'null'
          minimum: 0
          maximum: 9007199254740992
          description: The view's `prompt`. If that question has passed, the reply is 409 `stale-prompt`.
      required:
      - case
      additionalProperties: false
    BlindJusticeAppealCommandInput:
      type: object
      properties:
        cost:
          type:
          - integer
          - 'null'
          minimum: 0
          maximum: 1000000000
          description: As printed on the card. It may be left out if the book knows it.
        case:
          type:
          - string
          - 'null'
          minLength: 1
          maxLength: 40
          description: A case's number or short label. `#7`, `007` and `7` are one case.
        seat:
          type:
          - integer
          - 'null'
          minimum: 0
          maximum: 14
          description: Who acts. For the Clerk it defaults to the seat being waited for.
        prompt:
          type:
          - integer
          - 'null'
          minimum: 0
          maximum: 9007199254740992
          description: The view's `prompt`. If that question has passed, the reply is 409 `stale-prompt`.
      additionalProperties: false
    BlindJusticeRecordBookAwardCommandInput:
      type: object
      properties:
        amount:
          type: integer
          minimum: 0
          maximum: 1000000000
        case:
          type:
          - string
          - 'null'
          minLength: 1
          maxLength: 40
          description: A case's number or short label. `#7`, `007` and `7` are one case.
        seat:
          type:
          - integer
          - 'null'
          minimum: 0
          maximum: 14
          description: Who acts. For the Clerk it defaults to the seat being waited for.
        prompt:
          type:
          - integer
          - 'null'
          minimum: 0
          maximum: 9007199254740992
          description: The view's `prompt`. If that question has passed, the reply is 409 `stale-prompt`.
      required:
      - amount
      additionalProperties: false
    BlindJusticeConfirmCaseCommandInput:
      type: object
      properties:
        seat:
          type:
          - integer
          - 'null'
          minimum: 0
          maximum: 14
          description: Who acts. For the Clerk it defaults to the seat being waited for.
        prompt:
          type:
          - integer
          - 'null'
          minimum: 0
          maximum: 9007199254740992
          description: The view's `prompt`. If that question has passed, the reply is 409 `stale-prompt`.
      additionalProperties: false
    BlindJusticeSettleCommandInput:
      type: object
      properties:
        defendant:
          type: integer
          minimum: 0
          maximum: 14
        amount:
          type:
          - integer
          - 'null'
          minimum: 1
          maximum: 1000000000
          description: The figure on the space. Only the app's board needs none.
        die:
          type:
          - integer
          - 'null'
          minimum: 1
          maximum: 6
          description: The real die. Left out, the app rolls.
        seat:
          type:
          - integer
          - 'null'
          minimum: 0
          maximum: 14
          description: Who acts. For the Clerk it defaults to the seat being waited for.
        prompt:
          type:
          - integer
          - 'null'
          minimum: 0
          maximum: 9007199254740992
          description: The view's `prompt`. If that question has passed, the reply is 409 `stale-prompt`.
      required:
      - defendant
      additionalProperties: false
    BlindJusticePaymentInput:
      type: object
      properties:
        payer:
          type:
          - integer
          - 'null'
          minimum: 0
          maximum: 14
          description: A firm's seat. Left out, it is the court.
        payee:
          type:
          - integer
          - 'null'
          minimum: 0
          maximum: 14
          description: A firm's seat. Left out, it is the court.
        amount:
          type: integer
          minimum: 1
          maximum: 1000000000
      required:
      - amount
      additionalProperties: false
    BlindJusticeDrawChanceCommandInput:
      type: object
      properties:
        payments:
          type: array
          minItems: 0
          maxItems: 12
          description: Made in this order.
          items:
            $ref: '#/components/schemas/BlindJusticePaymentInput'
        keep:
          type:
          - string
          - 'null'
          minLength: 1
          maxLength: 60
          description: A name for the card, if the firm holds on to it.
        again:
          type: boolean
          default: false
          description: The card gives another turn.
        seat:
          type:
          - integer
          - 'null'
          minimum: 0
          maximum: 14
          description: Who acts. For the Clerk it defaults to the seat being waited for.
        prompt:
          type:
          - integer
          - 'null'
          minimum: 0
          maximum: 9007199254740992
          description: The view's `prompt`. If that question has passed, the reply is 409 `stale-prompt`.
      additionalProperties: false
    BlindJusticeUseCardCommandInput:
      type: object
      properties:
        card:
          type:
          - string
          - 'null'
          minLength: 1
          maxLength: 200
          description: Its name. Left out, the oldest that can be played now.
        seat:
          type:
          - integer
          - 'null'
          minimum: 0
          maximum: 14
          description: Who acts. For the Clerk it defaults to the seat being waited for.
        prompt:
          type:
          - integer
          - 'null'
          minimum: 0
          maximum: 9007199254740992
          description: The view's `prompt`. If that question has passed, the reply is 409 `stale-prompt`.
      additionalProperties: false
    BlindJusticeRecessCommandInput:
      type: object
      properties:
        seat:
          type:
          - integer
          - 'null'
          minimum: 0
          maximum: 14
          description: Who acts. For the Clerk it defaults to the seat being waited for.
        prompt:
          type:
          - integer
          - 'null'
          minimum: 0
          maximum: 9007199254740992
          description: The view's `prompt`. If that question has passed, the reply is 409 `stale-prompt`.
      additionalProperties: false
    BlindJusticeReEnterCommandInput:
      type: object
      properties:
        seat:
          type:
          - integer
          - 'null'
          minimum: 0
          maximum: 14
          description: Who acts. For the Clerk it defaults to the seat being waited for.
        prompt:
          type:
          - integer
          - 'null'
          minimum: 0
          maximum: 9007199254740992
          description: The view's `prompt`. If that question has passed, the reply is 409 `stale-prompt`.
      additionalProperties: false
    BlindJusticeAdvanceCommandInput:
      type: object
      properties:
        seat:
          type:
          - integer
          - 'null'
          minimum: 0
          maximum: 14
          description: Who acts. For the Clerk it defaults to the seat being waited for.
        prompt:
          type:
          - integer
          - 'null'
          minimum: 0
          maximum: 9007199254740992
          description: The view's `prompt`. If that question has passed, the reply is 409 `stale-prompt`.
      additionalProperties: false
    BlindJusticeEndTurnCommandInput:
      type: object
      properties:
        seat:
          type:
          - integer
          - 'null'
          minimum: 0
          maximum: 14
          description: Who acts. For the Clerk it defaults to the seat being waited for.
        prompt:
          type:
          - integer
          - 'null'
          minimum: 0
          maximum: 9007199254740992
          description: The view's `prompt`. If that question has passed, the reply is 409 `stale-prompt`.
      additionalProperties: false
    BlindJusticeTransferCommandInput:
      type: object
      properties:
        payer:
          type:
          - integer
          - 'null'
          minimum: 0
          maximum: 14
          description: A firm's seat. Left out, it is the court.
        payee:
          type:
          - integer
          - 'null'
          minimum: 0
          maximum: 14
          description: A firm's seat. Left out, it is the court.
        amount:
          type: integer
          minimum: 1
          maximum: 1000000000
        note:
          type:
          - string
          - 'null'
          minLength: 0
          maxLength: 120
        or_bankrupt:
          type: boolean
          default: false
          description: 'It is a debt: a firm that can''t pay it all goes bankrupt, instead of a 409.'
        seat:
          type:
          - integer
          - 'null'
          minimum: 0
          maximum: 14
          description: Who acts. For the Clerk it defaults to the seat being waited for.
        prompt:
          type:
          - integer
          - 'null'
          minimum: 0
          maximum: 9007199254740992
          description: The view's `prompt`. If that question has passed, the reply is 409 `stale-prompt`.
      required:
      - amount
      additionalProperties: false
    BlindJusticeLookUpCommandInput:
      type: object
      properties:
        case:
          type: string
          minLength: 1
          maxLength: 40
          description: A case's number or short label. `#7`, `007` and `7` are one case.
        seat:
          type:
          - integer
          - 'null'
          minimum: 0
          maximum: 14
          description: Who acts. For the Clerk it defaults to the seat being waited for.
        prompt:
          type:
          - integer
          - 'null'
          minimum: 0
          maximum: 9007199254740992
          description: The view's `prompt`. If that question has passed, the reply is 409 `stale-prompt`.
      required:
      - case
      additionalProperties: false
    BlindJusticeRollDieCommandInput:
      type: object
      properties:
        seat:
          type:
          - integer
          - 'null'
          minimum: 0
          maximum: 14
          description: Who acts. For the Clerk it defaults to the seat being waited for.
        prompt:
          type:
          - integer
          - 'null'
          minimum: 0
          maximum: 9007199254740992
          description: The view's `prompt`. If that question has passed, the reply is 409 `stale-prompt`.
      additionalProperties: false
    BlindJusticeCorrectFirmCommandInput:
      type: object
      properties:
        firm:
          type: integer
          minimum: 0
          maximum: 14
        level:
          type:
          - string
          - 'null'
          enum:
          - district
          - superior
          - null
        on_recess:
          type:
          - boolean
          - 'null'
        seat:
          type:
          - integer
          - 'null'
          minimum: 0
          maximum: 14
          description: Who acts. For the Clerk it defaults to the seat being waited for.
        prompt:
          type:
          - integer
          - 'null'
          minimum: 0
          maximum: 9007199254740992
          description: The view's `prompt`. If that question has passed, the reply is 409 `stale-prompt`.
      required:
      - firm
      additionalProperties: false
    BlindJusticePauseClockCommandInput:
      type: object
      properties:
        seat:
          type:
          - integer
          - 'null'
          minimum: 0
          maximum: 14
          description: Who acts. For the Clerk it defaults to the seat being waited for.
        prompt:
          type:
          - integer
          - 'null'
          minimum: 0
          maximum: 9007199254740992
          description: The view's `prompt`. If that question has passed, the reply is 409 `stale-prompt`.
      additionalProperties: false
    BlindJusticeResumeClockCommandInput:
      type: object
      properties:
        seat:
          type:
          - integer
          - 'null'
          minimum: 0
          maximum: 14
          description: Who acts. For the Clerk it defaults to the seat being waited for.
        prompt:
          type:
          - integer
          - 'null'
          minimum: 0
          maximum: 9007199254740992
          description: The view's `prompt`. If that question has passed, the reply is 409 `stale-prompt`.
      additionalProperties: false
    BlindJusticeExtendClockCommandInput:
      type: object
      properties:
        seconds:
          type: integer
          minimum: 1
          maximum: 600
        seat:
          type:
          - integer
          - 'null'
          minimum: 0
          maximum: 14
          description: Who acts. For the Clerk it defaults to the seat being waited for.
        prompt:
          type:
          - integer
          - 'null'
          minimum: 0
          maximum: 9007199254740992
          description: The view's `prompt`. If that question has passed, the reply is 409 `stale-prompt`.
      required:
      - seconds
      additionalProperties: false
    DoolittleWaiteDealCommandInput:
      type: object
      properties:
        merit:
          type:
          - integer
          - 'null'
          minimum: 3
          maximum: 12
        damages:
          type:
          - integer
          - 'null'
          minimum: 400000
          maximum: 3000000
        seat:
          type:
          - integer
          - 'null'
          minimum: 0
          maximum: 14
          description: Who acts. For the Clerk it defaults to the seat being waited for.
        prompt:
          type:
          - integer
          - 'null'
          minimum: 0
          maximum: 9007199254740992
          description: The view's `prompt`. If that question has passed, the reply is 409 `stale-prompt`.
      additionalProperties: false
    DoolittleWaiteOfferCommandInput:
      type: object
      properties:
        amount:
          type: integer
          minimum: 0
          maximum: 1000000000
        final:
          type: boolean
          default: false
          description: The last offer of this round. A third offer always is.
        seat:
          type:
          - integer
          - 'null'
          minimum: 0
          maximum: 14
          description: Who acts. For the Clerk it defaults to the seat being waited for.
        prompt:
          type:
          - integer
          - 'null'
          minimum: 0
          maximum: 9007199254740992
          description: The view's `prompt`. If that question has passed, the reply is 409 `stale-prompt`.
      required:
      - amount
      additionalProperties: false
    DoolittleWaiteAcceptOfferCommandInput:
      type: object
      properties:
        seat:
          type:
          - integer
          - 'null'
          minimum: 0
          maximum: 14
          description: Who acts. For the Clerk it defaults to the seat being waited for.
        prompt:
          type:
          - integer
          - 'null'
          minimum: 0
          maximum: 9007199254740992
          description: The view's `prompt`. If that question has passed, the reply is 409 `stale-prompt`.
      additionalProperties: false
    DoolittleWaiteCounterCommandInput:
      type: object
      properties:
        amount:
          type: integer
          minimum: 0
          maximum: 1000000000
        seat:
          type:
          - integer
          - 'null'
          minimum: 0
          maximum: 14
          description: Who acts. For the Clerk it defaults to the seat being waited for.
        prompt:
          type:
          - integer
          - 'null'
          minimum: 0
          maximum: 9007199254740992
          description: The view's `prompt`. If that question has passed, the reply is 409 `stale-prompt`.
      required:
      - amount
      additionalProperties: false
    DoolittleWaiteRejectOfferCommandInput:
      type: object
      properties:
        seat:
          type:
          - integer
          - 'null'
          minimum: 0
          maximum: 14
          description: Who acts. For the Clerk it defaults to the seat being waited for.
        prompt:
          type:
          - integer
          - 'null'
          minimum: 0
          maximum: 9007199254740992
          description: The view's `prompt`. If that question has passed, the reply is 409 `stale-prompt`.
      additionalProperties: false
    DoolittleWaiteRecordSettlementCommandInput:
      type: object
      properties:
        amount:
          type: integer
          minimum: 0
          maximum: 1000000000
        seat:
          type:
          - integer
          - 'null'
          minimum: 0
          maximum: 14
          description: Who acts. For the Clerk it defaults to the seat being waited for.
        prompt:
          type:
          - integer
          - 'null'
          minimum: 0
          maximum: 9007199254740992
          description: The view's `prompt`. If that question has passed, the reply is 409 `stale-prompt`.
      required:
      - amount
      additionalProperties: false
    DoolittleWaiteEndRoundCommandInput:
      type: object
      properties:
        seat:
          type:
          - integer
          - 'null'
          minimum: 0
          maximum: 14
          description: Who acts. For the Clerk it defaults to the seat being waited for.
        prompt:
          type:
          - integer
          - 'null'
          minimum: 0
          maximum: 9007199254740992
          description: The view's `prompt`. If that question has passed, the reply is 409 `stale-prompt`.
      additionalProperties: false
    DoolittleWaiteGoToTrialCommandInput:
      type: object
      properties:
        seat:
          type:
          - integer
          - 'null'
          minimum: 0
          maximum: 14
          description: Who acts. For the Clerk it defaults to the seat being waited for.
        prompt:
          type:
          - integer
          - 'null'
          minimum: 0
          maximum: 9007199254740992
          description: The view's `prompt`. If that question has passed, the reply is 409 `stale-prompt`.
      additionalProperties: false
    DoolittleWaiteCardInput:
      type: object
      properties:
        kind:
          type: string
          enum:
          - fact
          - law
          - jury
          - client
          - damages
        value:
          type:
          - integer
          - 'null'
          minimum: -400000
          maximum: 400000
          description: Negative for Deduct and Minus. A JURY card has none.
      required:
      - kind
      additionalProperties: false
    DoolittleWaiteRevealCommandInput:
      type: object
      properties:
        cards:
          type: array
          minItems: 0
          maxItems: 3
          items:
            $ref: '#/components/schemas/DoolittleWaiteCardInput'
        seat:
          type:
          - integer
          - 'null'
          minimum: 0
          maximum: 14
          description: Who acts. For the Clerk it defaults to the seat being waited for.
        prompt:
          type:
          - integer
          - 'null'
          minimum: 0
          maximum: 9007199254740992
          description: The view's `prompt`. If that question has passed, the reply is 409 `stale-prompt`.
      required:
      - cards
      additionalProperties: false
    DoolittleWaiteRollTrialCommandInput:
      type: object
      properties:
        total:
          type:
          - integer
          - 'null'
          minimum: 3
          maximum: 18
          description: The total of three real dice. Without it, the server rolls.
        seat:
          type:
          - integer
          - 'null'
          minimum: 0
          maximum: 14
          description: Who acts. For the Clerk it defaults to the seat being waited for.
        prompt:
          type:
          - integer
          - 'null'
          minimum: 0
          maximum: 9007199254740992
          description: The view's `prompt`. If that question has passed, the reply is 409 `stale-prompt`.
      additionalProperties: false
    DoolittleWaiteAwardInput:
      type: object
      properties:
        seat:
          type: integer
          minimum: 0
          maximum: 14
        amount:
          type: integer
          minimum: 0
          maximum: 1000000000
      required:
      - amount
      - seat
      additionalProperties: false
    DoolittleWaiteRecordTrialCommandInput:
      type: object
      properties:
        awards:
          type: array
          minItems: 0
          maxItems: 14
          description: A Plaintiff who is left out lost. It must agree with the face-up cards.
          items:
            $ref: '#/components/schemas/DoolittleWaiteAwardInput'
        seat:
          type:
          - integer
          - 'null'
          minimum: 0
          maximum: 14
          description: Who acts. For the Clerk it defaults to the seat being waited for.
        prompt:
          type:
          - integer
          - 'null'
          minimum: 0
          maximum: 9007199254740992
          description: The view's `prompt`. If that question has passed, the reply is 409 `stale-prompt`.
      required:
      - awards
      additionalProperties: false
    DoolittleWaitePauseClockCommandInput:
      type: object
      properties:
        seat:
          type:
          - integer
          - 'null'
          minimum: 0
          maximum: 14
          description: Who acts. For the Clerk it defaults to the seat being waited for.
        prompt:
          type:
          - integer
          - 'null'
          minimum: 0
          maximum: 9007199254740992
          description: The view's `prompt`. If that question has passed, the reply is 409 `stale-prompt`.
      additionalProperties: false
    DoolittleWaiteResumeClockCommandInput:
      type: object
      properties:
        seat:
          type:
          - integer
          - 'null'
          minimum: 0
          maximum: 14
          description: Who acts. For the Clerk it defaults to the seat being waited for.
        prompt:
          type:
          - integer
          - 'null'
          minimum: 0
          maximum: 9007199254740992
          description: The view's `prompt`. If that question has passed, the reply is 409 `stale-prompt`.
      additionalProperties: false
    DoolittleWaiteExtendClockCommandInput:
      type: object
      properties:
        seconds:
          type: integer
          minimum: 1
          maximum: 600
        seat:
          type:
          - integer
          - 'null'
          minimum: 0
          maximum: 14
          description: Who acts. For the Clerk it defaults to the seat being waited for.
        prompt:
          type:
          - integer
          - 'null'
          minimum: 0
          maximum: 9007199254740992
          description: The view's `prompt`. If that question has passed, the reply is 409 `stale-prompt`.
      required:
      - seconds
      additionalProperties: false
    JaccuseResolveRoundCommandInput:
      type: object
      properties:
        votes:
          type:
          - array
          - 'null'
          minItems: 2
          maxItems: 5
          description: The card of everyone but the Inspector, in any order.
          items:
            type: string
            enum:
            - left
            - right
            - across
            - jaccuse
        outcome:
          type:
          - string
          - 'null'
          enum:
          - left
          - right
          - across
          - jaccuse
          - null
          description: What the votes came to, if the table has counted them.
        types:
          type: array
          minItems: 1
          maxItems: 3
          description: The types on the Inspector's card.
          items:
            type: string
            enum:
            - motive
            - opportunity
            - weapon
        exonerated:
          type:
          - array
          - 'null'
          minItems: 0
          maxItems: 3
          description: In an accusation, the types whose holder is exonerated from that very card.
          items:
            type: string
            enum:
            - motive
            - opportunity
            - weapon
        across:
          type:
          - string
          - 'null'
          enum:
          - left
          - right
          - null
          description: With three or five players, which facing seat the Inspector picks. `left` is the nearer clockwise.
        seat:
          type:
          - integer
          - 'null'
          minimum: 0
          maximum: 14
          description: Who acts. For the Clerk it defaults to the seat being waited for.
        prompt:
          type:
          - integer
          - 'null'
          minimum: 0
          maximum: 9007199254740992
          description: The view's `prompt`. If that question has passed, the reply is 409 `stale-prompt`.
      required:
      - types
      additionalProperties: false
    JaccuseInvestigateCommandInput:
      type: object
      properties:
        card:
          type: integer
          minimum: 0
          maximum: 2
          description: Its place in the hand, from 0.
        seat:
          type:
          - integer
          - 'null'
          minimum: 0
          maximum: 14
          description: Who acts. For the Clerk it defaults to the seat being waited for.
        prompt:
          type:
          - integer
          - 'null'
          minimum: 0
          maximum: 9007199254740992
          description: The view's `prompt`. If that question has passed, the reply is 409 `stale-prompt`.
      required:
      - card
      additionalProperties: false
    JaccuseVoteCommandInput:
      type: object
      properties:
        card:
          type: string
          enum:
          - left
          - right
          - across
          - jaccuse
        seat:
          type:
          - integer
          - 'null'
          minimum: 0
          maximum: 14
          description: Who acts. For the Clerk it defaults to the seat being waited for.
        prompt:
          type:
          - integer
          - 'null'
          minimum: 0
          maximum: 9007199254740992
          description: The view's `prompt`. If that question has passed, the reply is 409 `stale-prompt`.
      required:
      - card
      additionalProperties: false
    JaccuseChooseAcrossCommandInput:
      type: object
      properties:
        side:
          type: string
          enum:
          - left
          - right
          description: '`left` is the nearer one clockwise.'
        seat:
          type:
          - integer
          - 'null'
          minimum: 0
          maximum: 14
          description: Who acts. For the Clerk it defaults to the seat being waited for.
        prompt:
          type:
          - integer
          - 'null'
          minimum: 0
          maximum: 9007199254740992
          description: The view's `prompt`. If that question has passed, the reply is 409 `stale-prompt`.
      required:
      - side
      additionalProperties: false
    JaccusePauseClockCommandInput:
      type: object
      properties:
        seat:
          type:
          - integer
          - 'null'
          minimum: 0
          maximum: 14
          description: Who acts. For the Clerk it defaults to the seat being waited for.
        prompt:
          type:
          - integer
          - 'null'
          minimum: 0
          maximum: 9007199254740992
          description: The view's `prompt`. If that question has passed, the reply is 409 `stale-prompt`.
      additionalProperties: false
    JaccuseResumeClockCommandInput:
      type: object
      properties:
        seat:
          type:
          - integer
          - 'null'
          minimum: 0
          maximum: 14
          description: Who acts. For the Clerk it defaults to the seat being waited for.
        prompt:
          type:
          - integer
          - 'null'
          minimum: 0
          maximum: 9007199254740992
          description: The view's `prompt`. If that question has passed, the reply is 409 `stale-prompt`.
      additionalProperties: false
    JaccuseExtendClockCommandInput:
      type: object
      properties:
        seconds:
          type: integer
          minimum: 1
          maximum: 600
        seat:
          type:
          - integer
          - 'null'
          minimum: 0
          maximum: 14
          description: Who acts. For the Clerk it defaults to the seat being waited for.
        prompt:
          type:
          - integer
          - 'null'
          minimum: 0
          maximum: 9007199254740992
          description: The view's `prompt`. If that question has passed, the reply is 409 `stale-prompt`.
      required:
      - seconds
      additionalProperties: false
    WitchTrialSetRowCommandInput:
      type: object
      properties:
        witnesses:
          type: array
          minItems: 4
          maxItems: 4
          description: Front first.
          items:
            $ref: '#/components/schemas/WitchTrialWitnessInput'
        seat:
          type:
          - integer
          - 'null'
          minimum: 0
          maximum: 14
          description: Who acts. For the Clerk it defaults to the seat being waited for.
        prompt:
          type:
          - integer
          - 'null'
          minimum: 0
          maximum: 9007199254740992
          description: The view's `prompt`. If that question has passed, the reply is 409 `stale-prompt`.
      required:
      - witnesses
      additionalProperties: false
    WitchTrialAddWitnessCommandInput:
      type: object
      properties:
        role:
          type: string
          enum:
          - accuser
          - suspect
        status:
          type: integer
          minimum: 1
          maximum: 20
          description: The Influence that it costs to sway one token onto this witness.
        name:
          type:
          - string
          - 'null'
          minLength: 1
          maxLength: 60
        arrival:
          type:
          - integer
          - 'null'
          minimum: 0
          maximum: 5
          description: The kind of Bias that this witness takes from the Mob on entering the row.
        text:
          type:
          - string
          - 'null'
          minLength: 1
          maxLength: 200
          description: Anything else on the card. The app shows it and the players apply it.
        seat:
          type:
          - integer
          - 'null'
          minimum: 0
          maximum: 14
          description: Who acts. For the Clerk it defaults to the seat being waited for.
        prompt:
          type:
          - integer
          - 'null'
          minimum: 0
          maximum: 9007199254740992
          description: The view's `prompt`. If that question has passed, the reply is 409 `stale-prompt`.
      required:
      - role
      - status
      additionalProperties: false
    WitchTrialKeepWitnessCommandInput:
      type: object
      properties:
        index:
          type: integer
          minimum: 0
          maximum: 1
          description: Its place in the view's `drawn`.
        seat:
          type:
          - integer
          - 'null'
          minimum: 0
          maximum: 14
          description: Who acts. For the Clerk it defaults to the seat being waited for.
        prompt:
          type:
          - integer
          - 'null'
          minimum: 0
          maximum: 9007199254740992
          description: The view's `prompt`. If that question has passed, the reply is 409 `stale-prompt`.
      required:
      - index
      additionalProperties: false
    WitchTrialCallWitnessCommandInput:
      type: object
      properties:
        skip:
          type: integer
          default: 0
          minimum: 0
          maximum: 20
          description: How many witnesses to pass over. Each costs the caller a claimed witness.
        seat:
          type:
          - integer
          - 'null'
          minimum: 0
          maximum: 14
          description: Who acts. For the Clerk it defaults to the seat being waited for.
        prompt:
          type:
          - integer
          - 'null'
          minimum: 0
          maximum: 9007199254740992
          description: The view's `prompt`. If that question has passed, the reply is 409 `stale-prompt`.
      additionalProperties: false
    WitchTrialSetInfluenceCommandInput:
      type: object
      properties:
        amount:
          type: integer
          minimum: 0
          maximum: 999
        seat:
          type:
          - integer
          - 'null'
          minimum: 0
          maximum: 14
          description: Who acts. For the Clerk it defaults to the seat being waited for.
        prompt:
          type:
          - integer
          - 'null'
          minimum: 0
          maximum: 9007199254740992
          description: The view's `prompt`. If that question has passed, the reply is 409 `stale-prompt`.
      required:
      - amount
      additionalProperties: false
    WitchTrialEndExaminationCommandInput:
      type: object
      properties:
        winner:
          type: integer
          minimum: 0
          maximum: 14
        influence:
          type:
          - integer
          - 'null'
          minimum: 0
          maximum: 999
          description: What the winner has to spend. By default, their lead on the dials.
        seat:
          type:
          - integer
          - 'null'
          minimum: 0
          maximum: 14
          description: Who acts. For the Clerk it defaults to the seat being waited for.
        prompt:
          type:
          - integer
          - 'null'
          minimum: 0
          maximum: 9007199254740992
          description: The view's `prompt`. If that question has passed, the reply is 409 `stale-prompt`.
      required:
      - winner
      additionalProperties: false
    WitchTrialAdjustInfluenceCommandInput:
      type: object
      properties:
        change:
          type: integer
          minimum: -999
          maximum: 999
        seat:
          type:
          - integer
          - 'null'
          minimum: 0
          maximum: 14
          description: Who acts. For the Clerk it defaults to the seat being waited for.
        prompt:
          type:
          - integer
          - 'null'
          minimum: 0
          maximum: 9007199254740992
          description: The view's `prompt`. If that question has passed, the reply is 409 `stale-prompt`.
      required:
      - change
      additionalProperties: false
    WitchTrialSwayCommandInput:
      type: object
      properties:
        bias:
          type: integer
          minimum: 0
          maximum: 5
        target:
          type: integer
          minimum: 0
          maximum: 999
          description: A witness's id. Only `move-bias` can send a token to the Mob.
        source:
          type:
          - integer
          - 'null'
          minimum: 0
          maximum: 999
          description: A witness's id. Left out, it is the Mob.
        seat:
          type:
          - integer
          - 'null'
          minimum: 0
          maximum: 14
          description: Who acts. For the Clerk it defaults to the seat being waited for.
        prompt:
          type:
          - integer
          - 'null'
          minimum: 0
          maximum: 9007199254740992
          description: The view's `prompt`. If that question has passed, the reply is 409 `stale-prompt`.
      required:
      - bias
      - target
      additionalProperties: false
    WitchTrialMoveBiasCommandInput:
      type: object
      properties:
        bias:
          type: integer
          minimum: 0
          maximum: 5
        source:
          type:
          - integer
          - 'null'
          minimum: 0
          maximum: 999
          description: A witness's id. Left out, it is the Mob.
        target:
          type:
          - integer
          - 'null'
          minimum: 0
          maximum: 999
          description: A witness's id. Left out, it is the Mob.
        seat:
          type:
          - integer
          - 'null'
          minimum: 0
          maximum: 14
          description: Who acts. For the Clerk it defaults to the seat being waited for.
        prompt:
          type:
          - integer
          - 'null'
          minimum: 0
          maximum: 9007199254740992
          description: The view's `prompt`. If that question has passed, the reply is 409 `stale-prompt`.
      required:
      - bias
      additionalProperties: false
    WitchTrialResolveWitnessCommandInput:
      type: object
      properties:
        favor:
          type:
          - integer
          - 'null'
          minimum: 0
          maximum: 14
          description: Who holds the Judge's favor for the next call, if that has changed.
        seat:
          type:
          - integer
          - 'null'
          minimum: 0
          maximum: 14
          description: Who acts. For the Clerk it defaults to the seat being waited for.
        prompt:
          type:
          - integer
          - 'null'
          minimum: 0
          maximum: 9007199254740992
          description: The view's `prompt`. If that question has passed, the reply is 409 `stale-prompt`.
      additionalProperties: false
    WitchTrialRecordWitnessCommandInput:
      type: object
      properties:
        winner:
          type: integer
          minimum: 0
          maximum: 14
        executed:
          type: boolean
        skip:
          type: integer
          default: 0
          minimum: 0
          maximum: 20
          description: How many witnesses to pass over. Each costs the caller a claimed witness.
        favor:
          type:
          - integer
          - 'null'
          minimum: 0
          maximum: 14
          description: Who holds the Judge's favor for the next call, if that has changed.
        caller:
          type:
          - integer
          - 'null'
          minimum: 0
          maximum: 14
          description: Who called it, and so pays for `skip`. By default, whoever holds the Judge's favor now.
        seat:
          type:
          - integer
          - 'null'
          minimum: 0
          maximum: 14
          description: Who acts. For the Clerk it defaults to the seat being waited for.
        prompt:
          type:
          - integer
          - 'null'
          minimum: 0
          maximum: 9007199254740992
          description: The view's `prompt`. If that question has passed, the reply is 409 `stale-prompt`.
      required:
      - executed
      - winner
      additionalProperties: false
    WitchTrialGiveFavorCommandInput:
      type: object
      properties:
        to:
          type: integer
          minimum: 0
          maximum: 14
        seat:
          type:
          - integer
          - 'null'
          minimum: 0
          maximum: 14
          description: Who acts. For the Clerk it defaults to the seat being waited for.
        prompt:
          type:
          - integer
          - 'null'
          minimum: 0
          maximum: 9007199254740992
          description: The view's `prompt`. If that question has passed, the reply is 409 `stale-prompt`.
      required:
      - to
      additionalProperties: false
    WitchTrialDrawCardsCommandInput:
      type: object
      properties:
        count:
          type: integer
          minimum: 1
          maximum: 200
        seat:
          type:
          - integer
          - 'null'
          minimum: 0
          maximum: 14
          description: Who acts. For the Clerk it defaults to the seat being waited for.
        prompt:
          type:
          - integer
          - 'null'
          minimum: 0
          maximum: 9007199254740992
          description: The view's `prompt`. If that question has passed, the reply is 409 `stale-prompt`.
      required:
      - count
      additionalProperties: false
    WitchTrialRecountDeckCommandInput:
      type: object
      properties:
        count:
          type: integer
          minimum: 0
          maximum: 200
        seat:
          type:
          - integer
          - 'null'
          minimum: 0
          maximum: 14
          description: Who acts. For the Clerk it defaults to the seat being waited for.
        prompt:
          type:
          - integer
          - 'null'
          minimum: 0
          maximum: 9007199254740992
          description: The view's `prompt`. If that question has passed, the reply is 409 `stale-prompt`.
      required:
      - count
      additionalProperties: false
    WitchTrialCannotDrawCommandInput:
      type: object
      properties:
        seat:
          type:
          - integer
          - 'null'
          minimum: 0
          maximum: 14
          description: Who acts. For the Clerk it defaults to the seat being waited for.
        prompt:
          type:
          - integer
          - 'null'
          minimum: 0
          maximum: 9007199254740992
          description: The view's `prompt`. If that question has passed, the reply is 409 `stale-prompt`.
      additionalProperties: false
    NewBook:
      type: object
      properties:
        id:
          type: string
        token:
          type: string
        name:
          type:
          - string
          - 'null'
        count:
          type: integer
        dealable:
          type: boolean
        warnings:
          type: array
          items:
            type: string
        unpriced:
          type: integer
          description: How many cases lack only an Appeal Cost to be dealt by the app.
      required:
      - count
      - dealable
      - id
      - name
      - token
      - unpriced
      - warnings
      additionalProperties: false
    Case:
      type: object
      properties:
        case:
          type: string
          description: A case's number or short label. `#7`, `007` and `7` are one case.
        award:
          type: integer
        appeal_cost:
          type:
          - integer
          - 'null'
        claim:
          type:
          - integer
          - 'null'
        level:
          type:
          - string
          - 'null'
          enum:
          - district
          - superior
          - null
        title:
          type:
          - string
          - 'null'
        facts:
          type:
          - string
          - 'null'
        outcome:
          type:
          - string
          - 'null'
      required:
      - appeal_cost
      - award
      - case
      - claim
      - facts
      - level
      - outcome
      - title
      additionalProperties: false
    FileColumn:
      type: object
      properties:
        letter:
          type: string
        heading:
          type: string
        samples:
          type: array
          description: Its first few cells, shortened.
          items:
            type: string
        field:
          type:
          - string
          - 'null'
          enum:
          - case
          - award
          - appeal_cost
          - claim
          - level
          - title
          - facts
          - outcome
          - effect
          - winner
          - null
          description: Null if it is left out.
        unit:
          type:
          - string
          - 'null'
          enum:
          - dollars
          - thousands
          - millions
          - null
          description: For a column of money.
      required:
      - field
      - heading
      - letter
      - samples
      - unit
      additionalProperties: false
    FileQuestion:
      type: object
      properties:
        code:
          type: string
        detail:
          type: string
        about:
          type:
          - string
          - 'null'
          enum:
          - columns
          - unit
          - encoding
          - null
          description: The parameter that answers it. Null if the file itself must be mended.
      required:
      - about
      - code
      - detail
      additionalProperties: false
    Preview:
      type: object
      properties:
        count:
          type: integer
        chance_cards:
          type: integer
        dealable:
          type: object
          additionalProperties:
            type: integer
        columns:
          type: object
          additionalProperties:
            type: string
        cases:
          type: array
          items:
            $ref: '#/components/schemas/Case'
        warnings:
          type: array
          items:
            type: string
        file_columns:
          type: array
          description: In order, as `columns` names them.
          items:
            $ref: '#/components/schemas/FileColumn'
        is_text:
          type: boolean
          description: Whether `encoding` applies.
        old_encoding:
          type:
          - string
          - 'null'
          description: Set if the file isn't Unicode, and no `encoding` was given.
        small_awards:
          type: boolean
          description: Most awards are under $1,000 and have no unit, so they may be thousands.
        question:
          description: Only with `ask`. There are no cases until it is settled.
          anyOf:
          - $ref: '#/components/schemas/FileQuestion'
          - type: 'null'
      required:
      - cases
      - chance_cards
      - columns
      - count
      - dealable
      - file_columns
      - is_text
      - old_encoding
      - question
      - small_awards
      - warnings
      additionalProperties: false
    BlindJusticeBookNameInput:
      type: object
      properties:
        name:
          type:
          - string
          - 'null'
          minLength: 0
          maxLength: 60
      additionalProperties: false
    About:
      type: object
      properties:
        id:
          type: string
        name:
          type:
          - string
          - 'null'
        count:
          type: integer
        revision:
          type: string
        dealable:
          type: boolean
          description: A table with app cards can play it.
        unpriced:
          type: integer
          description: How many cases lack only an Appeal Cost to be dealt by the app.
      required:
      - count
      - dealable
      - id
      - name
      - revision
      - unpriced
      additionalProperties: false
    BlindJusticeWholeBook:
      type: object
      properties:
        id:
          type: string
        name:
          type:
          - string
          - 'null'
        count:
          type: integer
        revision:
          type: string
          description: Differs after every edit.
        dealable:
          type: boolean
          description: A table with app cards can play it.
        unpriced:
          type: integer
          description: How many cases lack only an Appeal Cost to be dealt by the app.
        cases:
          type: array
          items:
            $ref: '#/components/schemas/Case'
      required:
      - cases
      - count
      - dealable
      - id
      - name
      - revision
      - unpriced
      additionalProperties: false
    BlindJusticeFoundCases:
      type: object
      properties:
        cases:
          type: array
          description: Best first.
          items:
            $ref: '#/components/schemas/Case'
      required:
      - cases
      additionalProperties: false
    BlindJusticeCaseDetailsInput:
      type: object
      properties:
        award:
          type: integer
          minimum: 0
          maximum: 1000000000
          description: 0 is a win for the defense.
        appeal_cost:
          type:
          - integer
          - 'null'
          minimum: 0
          maximum: 1000000000
        claim:
          type:
          - integer
          - 'null'
          minimum: 0
          maximum: 1000000000
        level:
          type:
          - string
          - 'null'
          enum:
          - district
          - superior
          - null
        title:
          type:
          - string
          - 'null'
          minLength: 0
          maxLength: 200
        facts:
          type:
          - string
          - 'null'
          minLength: 0
          maxLength: 4000
        outcome:
          type:
          - string
          - 'null'
          minLength: 0
          maxLength: 4000
      required:
      - award
      additionalProperties: false
    BlindJusticeTypedAwardInput:
      type: object
      properties:
        case:
          type: string
          minLength: 1
          maxLength: 40
          description: A case's number or short label. `#7`, `007` and `7` are one case.
        award:
          type:
          - integer
          - 'null'
          minimum: 0
          maximum: 1000000000
          description: Null removes the case.
        was:
          type:
          - integer
          - 'null'
          minimum: 0
          maximum: 1000000000
          description: The award that this replaces. Leave it out for a new case.
      required:
      - award
      - case
      additionalProperties: false
    BlindJusticeTypedAwardsInput:
      type: object
      properties:
        awards:
          type: array
          minItems: 1
          maxItems: 500
          items:
            $ref: '#/components/schemas/BlindJusticeTypedAwardInput'
      required:
      - awards
      additionalProperties: false
    BlindJusticeStandingAward:
      type: object
      properties:
        case:
          type: string
        award:
          type:
          - integer
          - 'null'
          description: Null if the book no longer has the case.
      required:
      - award
      - case
      additionalProperties: false
    BlindJusticeAwardsSet:
      type: object
      properties:
        disputed:
          type: array
          description: The cases that were left alone, with the awards that they have.
          items:
            $ref: '#/components/schemas/BlindJusticeStandingAward'
      required:
      - disputed
      additionalProperties: false
    BookPagesPageCover:
      type: object
      properties:
        id:
          type: string
        status:
          type: string
          enum:
          - reading
          - read
          - failed
        percent:
          type: integer
          description: How far the reading has got. 0 while it waits its turn.
        failure:
          type:
          - string
          - 'null'
          description: Why it failed, for its owner.
        first_case:
          type:
          - string
          - 'null'
        last_case:
          type:
          - string
          - 'null'
        count:
          type: integer
          description: How many cases were found, with or without a figure.
        doubtful:
          type: integer
        expires_ms:
          type: integer
          description: When it is deleted, unless it is confirmed first.
      required:
      - count
      - doubtful
      - expires_ms
      - failure
      - first_case
      - id
      - last_case
      - percent
      - status
      additionalProperties: false
    BookPagesPhotographedPages:
      type: object
      properties:
        pages:
          type: array
          description: Oldest first.
          items:
            $ref: '#/components/schemas/BookPagesPageCover'
      required:
      - pages
      additionalProperties: false
    BookPagesCutout:
      type: object
      properties:
        url:
          type: string
        width:
          type: integer
        height:
          type: integer
      required:
      - height
      - url
      - width
      additionalProperties: false
    BookPagesReadCase:
      type: object
      properties:
        case:
          type: string
        award:
          type: integer
          description: 0 is a win for the defense.
        sure:
          type: boolean
          description: No check found a reason to doubt the number or the figure.
        doubt:
          type:
          - string
          - 'null'
          enum:
          - print
          - cut-off
          - dash
          - small
          - thousands
          - several-sums
          - wording
          - unfinished
          - row
          - number
          - number-unseen
          - no-figure
          - null
        cutout:
          $ref: '#/components/schemas/BookPagesCutout'
      required:
      - award
      - case
      - cutout
      - doubt
      - sure
      additionalProperties: false
    BookPagesUnreadCase:
      type: object
      properties:
        case:
          type: string
        cutout:
          $ref: '#/components/schemas/BookPagesCutout'
      required:
      - case
      - cutout
      additionalProperties: false
    BookPagesPhotographedPage:
      type: object
      properties:
        id:
          type: string
        status:
          type: string
          enum:
          - reading
          - read
          - failed
        percent:
          type: integer
          description: How far the reading has got. 0 while it waits its turn.
        failure:
          type:
          - string
          - 'null'
          description: Why it failed, for its owner.
        first_case:
          type:
          - string
          - 'null'
        last_case:
          type:
          - string
          - 'null'
        count:
          type: integer
          description: How many cases were found, with or without a figure.
        doubtful:
          type: integer
        expires_ms:
          type: integer
          description: When it is deleted, unless it is confirmed first.
        cases:
          type: array
          description: The doubtful first, then in the page's order.
          items:
            $ref: '#/components/schemas/BookPagesReadCase'
        unread:
          type: array
          description: Cases whose number was found, but no verdict.
          items:
            $ref: '#/components/schemas/BookPagesUnreadCase'
      required:
      - cases
      - count
      - doubtful
      - expires_ms
      - failure
      - first_case
      - id
      - last_case
      - percent
      - status
      - unread
      additionalProperties: false
    BookPagesConfirmedCaseInput:
      type: object
      properties:
        case:
          type: string
          minLength: 1
          maxLength: 40
          description: A case's number or short label. `#7`, `007` and `7` are one case.
        award:
          type: integer
          minimum: 0
          maximum: 1000000000
      required:
      - award
      - case
      additionalProperties: false
    BookPagesConfirmationInput:
      type: object
      properties:
        cases:
          type: array
          minItems: 1
          maxItems: 400
          description: As they were read, or as you have corrected them.
          items:
            $ref: '#/components/schemas/BookPagesConfirmedCaseInput'
      required:
      - cases
      additionalProperties: false
    AcceptedVerdict:
      type: object
      properties:
        seat:
          type: integer
        case:
          type:
          - string
          - 'null'
          description: Null if the table entered no number for it.
        taken:
          type: integer
          description: The jury's award.
        book:
          description: Null if the table's book doesn't have the case.
          anyOf:
          - $ref: '#/components/schemas/BlindJusticeVerdict'
          - type: 'null'
        claim:
          type:
          - integer
          - 'null'
          description: What the case's card asks for, if the book has that.
      required:
      - book
      - case
      - claim
      - seat
      - taken
      additionalProperties: false
    AcceptedVerdicts:
      type: object
      properties:
        verdicts:
          type: array
          description: In the order of play.
          items:
            $ref: '#/components/schemas/AcceptedVerdict'
      required:
      - verdicts
      additionalProperties: false
    DoolittleWaiteTrialRequestInput:
      type: object
      properties:
        merit:
          type: integer
          minimum: 3
          maximum: 12
        damages:
          type: integer
          minimum: 400000
          maximum: 3000000
        defendant:
          type: array
          minItems: 0
          maxItems: 3
          items:
            $ref: '#/components/schemas/DoolittleWaiteCardInput'
        plaintiffs:
          type: array
          minItems: 1
          maxItems: 14
          description: Each Plaintiff's cards.
          items:
            type: array
            minItems: 0
            maxItems: 3
            items:
              $ref: '#/components/schemas/DoolittleWaiteCardInput'
        total:
          type:
          - integer
          - 'null'
          minimum: 3
          maximum: 18
          description: The total of three real dice. Without it, the server rolls.
      required:
      - damages
      - defendant
      - merit
      - plaintiffs
      additionalProperties: false
    DoolittleWaiteTrialReply:
      type: object
      properties:
        total:
          type: integer
        dice:
          type:
          - array
          - 'null'
          description: The three dice, if the server rolled them.
          items:
            type: integer
        plaintiffs:
          type: array
          description: In the order of the request.
          items:
            $ref: '#/components/schemas/DoolittleWaiteVerdict'
      required:
      - dice
      - plaintiffs
      - total
      additionalProperties: false
    NewClubInput:
      type: object
      properties:
        name:
          type:
          - string
          - 'null'
          minLength: 0
          maxLength: 60
        phone:
          type:
          - string
          - 'null'
          minLength: 1
          maxLength: 60
          description: What to call the first keeper's phone.
      additionalProperties: false
    ClubAdmission:
      type: object
      properties:
        id:
          type:
          - string
          - 'null'
          description: Whoever has it can read the club for good, so a reader isn't given it.
        token:
          type: string
          description: 'Send it as `Authorization: Bearer`. Only its hash is stored, so keep it.'
        role:
          type: string
          enum:
          - keeper
          - reader
        name:
          type:
          - string
          - 'null'
      required:
      - id
      - name
      - role
      - token
      additionalProperties: false
    RegularView:
      type: object
      properties:
        id:
          type: string
        name:
          type: string
        played:
          type: integer
        last_ms:
          type: integer
          description: When a table last named them.
      required:
      - id
      - last_ms
      - name
      - played
      additionalProperties: false
    SetCover:
      type: object
      properties:
        id:
          type: string
        game:
          type: string
        name:
          type: string
        holds:
          type: array
          description: The names of its options.
          items:
            type: string
        ready:
          type: boolean
          description: False while it is unfinished.
        updated_ms:
          type: integer
        revision:
          type: string
          description: The ETag, without its quotes.
      required:
      - game
      - holds
      - id
      - name
      - ready
      - revision
      - updated_ms
      additionalProperties: false
    ShelvedBook:
      type: object
      properties:
        id:
          type: string
        name:
          type:
          - string
          - 'null'
        count:
          type: integer
        dealable:
          type: boolean
          description: A table with app cards can play it.
        unpriced:
          type: integer
          description: How many cases lack only an Appeal Cost to be dealt by the app.
        editable:
          type: boolean
          description: The club has its token, so a keeper can change it.
        own:
          type: boolean
          description: Tables without an editable book of the club's teach this one.
      required:
      - count
      - dealable
      - editable
      - id
      - name
      - own
      - unpriced
      additionalProperties: false
    Setup:
      type: object
      properties:
        game:
          type: string
        players:
          type: array
          items:
            type: string
        options:
          type: object
          additionalProperties: {}
        at_ms:
          type: integer
      required:
      - at_ms
      - game
      - options
      - players
      additionalProperties: false
    KeptClub:
      type: object
      properties:
        name:
          type:
          - string
          - 'null'
        results:
          type: integer
        questions:
          type: integer
          description: How many of its games' figures await a keeper's word.
        regulars:
          type: array
          description: Latest first.
          items:
            $ref: '#/components/schemas/RegularView'
        sets:
          type: array
          items:
            $ref: '#/components/schemas/SetCover'
        books:
          type: array
          items:
            $ref: '#/components/schemas/ShelvedBook'
        binned:
          type: integer
        setups:
          type: array
          description: Each game's last table that was started, newest first.
          items:
            $ref: '#/components/schemas/Setup'
        notes:
          type: object
          description: Whatever else the app keeps for the club.
          additionalProperties: {}
      required:
      - binned
      - books
      - name
      - notes
      - questions
      - regulars
      - results
      - sets
      - setups
      additionalProperties: false
    FollowedClub:
      type: object
      properties:
        name:
          type:
          - string
          - 'null'
      required:
      - name
      additionalProperties: false
    Home:
      type: object
      properties:
        club:
          description: The club that the caller keeps.
          anyOf:
          - $ref: '#/components/schemas/KeptClub'
          - type: 'null'
        followed:
          description: The club that the caller only reads.
          anyOf:
          - $ref: '#/components/schemas/FollowedClub'
          - type: 'null'
        shut_out:
          type: boolean
          description: A keeper has shut the caller out of a club that it kept or read.
      required:
      - club
      - followed
      - shut_out
      additionalProperties: false
    SetName:
      type: object
      properties:
        id:
          type: string
        game:
          type: string
        name:
          type: string
      required:
      - game
      - id
      - name
      additionalProperties: false
    GamePlayed:
      type: object
      properties:
        game:
          type: string
        results:
          type: integer
        last_ms:
          type: integer
      required:
      - game
      - last_ms
      - results
      additionalProperties: false
    ClubView:
      type: object
      properties:
        name:
          type:
          - string
          - 'null'
        role:
          type: string
          enum:
          - keeper
          - reader
          description: The caller's. Whoever has only the club's id is a reader.
        phone:
          type:
          - string
          - 'null'
          description: The id of the caller's phone.
        made_ms:
          type: integer
        regulars:
          type: array
          description: Latest first.
          items:
            $ref: '#/components/schemas/RegularView'
        sets:
          type: array
          items:
            $ref: '#/components/schemas/SetName'
        games:
          type: array
          description: Those with results, latest first.
          items:
            $ref: '#/components/schemas/GamePlayed'
      required:
      - games
      - made_ms
      - name
      - phone
      - regulars
      - role
      - sets
      additionalProperties: false
    ClubChangesInput:
      type: object
      properties:
        name:
          type:
          - string
          - 'null'
          minLength: 0
          maxLength: 60
          description: An empty one takes the name away.
        notes:
          type:
          - object
          - 'null'
          description: Changes only the notes named, and null removes one. 8 KB in all.
          additionalProperties: {}
      additionalProperties: false
    ClubPhone:
      type: object
      properties:
        id:
          type: string
        role:
          type: string
          enum:
          - keeper
          - reader
        name:
          type:
          - string
          - 'null'
        joined_ms:
          type: integer
        seen_ms:
          type: integer
          description: When it last opened the app's home screen, to within a day.
      required:
      - id
      - joined_ms
      - name
      - role
      - seen_ms
      additionalProperties: false
    ClubPhones:
      type: object
      properties:
        phones:
          type: array
          items:
            $ref: '#/components/schemas/ClubPhone'
        invitations:
          type: integer
          description: How many can still be used.
      required:
      - invitations
      - phones
      additionalProperties: false
    RenamingInput:
      type: object
      properties:
        name:
          type: string
          minLength: 1
          maxLength: 60
      required:
      - name
      additionalProperties: false
    InvitingInput:
      type: object
      properties:
        role:
          type: string
          enum:
          - keeper
          - reader
      required:
      - role
      additionalProperties: false
    ClubInvitation:
      type: object
      properties:
        code:
          type: string
        url:
          type: string
        qr:
          type: string
          description: The link's QR code, as an SVG `data:` address.
        role:
          type: string
          enum:
          - keeper
          - reader
        expires_ms:
          type: integer
      required:
      - code
      - expires_ms
      - qr
      - role
      - url
      additionalProperties: false
    InvitationCodeInput:
      type: object
      properties:
        code:
          type: string
          minLength: 1
          maxLength: 200
          description: Case, spaces and hyphens don't matter.
      required:
      - code
      additionalProperties: false
    InvitedTo:
      type: object
      properties:
        role:
          type: string
          enum:
          - keeper
          - reader
        name:
          type:
          - string
          - 'null'
        regulars:
          type: array
          description: A few, to know a club without a name by.
          items:
            type: string
        already:
          type: boolean
          description: The caller has this role there, or a greater one.
        choice:
          type: boolean
          description: The app keeps another club, so joining needs `own_club`.
        replaces:
          type: boolean
          description: The app reads another club, and would read this one instead.
      required:
      - already
      - choice
      - name
      - regulars
      - replaces
      - role
      additionalProperties: false
    JoiningInput:
      type: object
      properties:
        code:
          type: string
          minLength: 1
          maxLength: 200
          description: Case, spaces and hyphens don't matter.
        phone:
          type:
          - string
          - 'null'
          minLength: 1
          maxLength: 60
          description: What to call this phone.
        own_club:
          type:
          - string
          - 'null'
          enum:
          - merge
          - leave
          - null
          description: What becomes of the club that the app keeps, when it comes to keep another.
      required:
      - code
      additionalProperties: false
    NewSetInput:
      type: object
      properties:
        game:
          type: string
          enum:
          - blind-justice
          - doolittle-waite
          - jaccuse
          - witch-trial
        name:
          type: string
          minLength: 1
          maxLength: 60
        options:
          type: object
          description: 'Any of the game''s options: see its `…OptionsInput` schema.'
          additionalProperties: {}
        unfinished:
          type: boolean
          default: false
          description: Keeps options that a table can't play yet, instead of refusing them.
        if_new:
          type: boolean
          default: false
          description: If the club has a set with these very options, that is the reply.
      required:
      - game
      - name
      - options
      additionalProperties: false
    ShelfSet:
      type: object
      properties:
        id:
          type: string
        game:
          type: string
        name:
          type: string
        holds:
          type: array
          description: The names of its options.
          items:
            type: string
        ready:
          type: boolean
          description: False while it is unfinished.
        updated_ms:
          type: integer
        revision:
          type: string
          description: The ETag, without its quotes.
        options:
          type: object
          description: As they were sent.
          additionalProperties: {}
        problem:
          type:
          - string
          - 'null'
          description: Why it isn't ready.
        shared:
          type: boolean
      required:
      - game
      - holds
      - id
      - name
      - options
      - problem
      - ready
      - revision
      - shared
      - updated_ms
      additionalProperties: false
    ShelfSets:
      type: object
      properties:
        sets:
          type: array
          description: Newest first.
          items:
            $ref: '#/components/schemas/ShelfSet'
      required:
      - sets
      additionalProperties: false
    SetEditInput:
      type: object
      properties:
        name:
          type: string
          minLength: 1
          maxLength: 60
        options:
          type: object
          description: 'Any of the game''s options: see its `…OptionsInput` schema.'
          additionalProperties: {}
        unfinished:
          type: boolean
          default: false
          description: Keeps options that a table can't play yet, instead of refusing them.
        game:
          type:
          - string
          - 'null'
          enum:
          - blind-justice
          - doolittle-waite
          - jaccuse
          - witch-trial
          - null
          description: It can't be changed, and may be sent back as it was read.
      required:
      - name
      - options
      additionalProperties: false
    SetCopyInput:
      type: object
      properties:
        name:
          type:
          - string
          - 'null'
          minLength: 1
          maxLength: 60
      additionalProperties: false
    Link:
      type: object
      properties:
        code:
          type: string
        url:
          type: string
        qr:
          type: string
          description: The link's QR code, as an SVG `data:` address.
      required:
      - code
      - qr
      - url
      additionalProperties: false
    SharedSet:
      type: object
      properties:
        game:
          type: string
        name:
          type: string
        options:
          type: object
          additionalProperties: {}
        ready:
          type: boolean
      required:
      - game
      - name
      - options
      - ready
      additionalProperties: false
    ShelvedBooks:
      type: object
      properties:
        books:
          type: array
          description: Newest first.
          items:
            $ref: '#/components/schemas/ShelvedBook'
      required:
      - books
      additionalProperties: false
    ShelvingInput:
      type: object
      properties:
        token:
          type:
          - string
          - 'null'
          minLength: 1
          maxLength: 200
          description: The book's. Without it the club can play the book, and not change it.
      additionalProperties: false
    ShelvedBookWithToken:
      type: object
      properties:
        id:
          type: string
        name:
          type:
          - string
          - 'null'
        count:
          type: integer
        dealable:
          type: boolean
          description: A table with app cards can play it.
        unpriced:
          type: integer
          description: How many cases lack only an Appeal Cost to be dealt by the app.
        editable:
          type: boolean
          description: The club has its token, so a keeper can change it.
        own:
          type: boolean
          description: Tables without an editable book of the club's teach this one.
        token:
          type:
          - string
          - 'null'
          description: The book's own, for passing on.
      required:
      - count
      - dealable
      - editable
      - id
      - name
      - own
      - token
      - unpriced
      additionalProperties: false
    Binned:
      type: object
      properties:
        kind:
          type: string
          enum:
          - set
          - book
        id:
          type: string
        game:
          type: string
        name:
          type:
          - string
          - 'null'
        until_ms:
          type: integer
      required:
      - game
      - id
      - kind
      - name
      - until_ms
      additionalProperties: false
    Bin:
      type: object
      properties:
        items:
          type: array
          description: Newest first.
          items:
            $ref: '#/components/schemas/Binned'
      required:
      - items
      additionalProperties: false
    Verdict:
      type: object
      properties:
        award:
          type: integer
        appeal_cost:
          type:
          - integer
          - 'null'
        level:
          type:
          - string
          - 'null'
          enum:
          - district
          - superior
          - null
      required:
      - appeal_cost
      - award
      - level
      additionalProperties: false
    BookQuestion:
      type: object
      properties:
        id:
          type: string
        book:
          type: string
        book_name:
          type:
          - string
          - 'null'
        case:
          type: string
        title:
          type:
          - string
          - 'null'
        in_book:
          description: 'Null if the book has no such case: the game was a guest''s, or the book full.'
          anyOf:
          - $ref: '#/components/schemas/Verdict'
          - type: 'null'
        learned:
          $ref: '#/components/schemas/Verdict'
        second_label:
          type: string
          description: What the game's case is called if both are kept.
        at_ms:
          type: integer
      required:
      - at_ms
      - book
      - book_name
      - case
      - id
      - in_book
      - learned
      - second_label
      - title
      additionalProperties: false
    BookQuestions:
      type: object
      properties:
        questions:
          type: array
          items:
            $ref: '#/components/schemas/BookQuestion'
      required:
      - questions
      additionalProperties: false
    BookAnswerInput:
      type: object
      properties:
        keep:
          type: string
          enum:
          - book
          - game
          - both
          description: Whose figures stand. With `both`, the game's become a case of their own.
        case:
          type:
          - string
          - 'null'
          minLength: 1
          maxLength: 40
          description: That case's label, if not the question's `second_label`.
      required:
      - keep
      additionalProperties: false
    ResultPlayer:
      type: object
      properties:
        regular:
          type:
          - string
          - 'null'
          description: The regular's id. Null for a computer, or one who was removed from the regulars.
        name:
          type: string
          description: As the regular is called today.
        score:
          type:
          - integer
          - 'null'
          description: Their cash, in the games that have money.
        won:
          type: boolean
          description: 'In J''Accuse!, where nobody wins: somebody else was arrested.'
        place:
          type: integer
          description: From 1. Equals share a place.
        left:
          type: boolean
          description: They went home before the end.
        computer:
          type:
          - string
          - 'null'
          enum:
          - easy
          - sharp
          - null
          description: The level of the computer that held the seat at the end.
      required:
      - computer
      - left
      - name
      - place
      - regular
      - score
      - won
      additionalProperties: false
    ResultFeat:
      type: object
      properties:
        kind:
          type: string
        names:
          type: array
          items:
            type: string
        amount:
          type: integer
      required:
      - amount
      - kind
      - names
      additionalProperties: false
    GameResult:
      type: object
      properties:
        id:
          type: string
        game:
          type: string
        cards:
          type: string
          enum:
          - box
          - app
        reason:
          type: string
          description: As the table's `end_reason`.
        at_ms:
          type: integer
        minutes:
          type: integer
        players:
          type: array
          description: By seat.
          items:
            $ref: '#/components/schemas/ResultPlayer'
        feats:
          type: array
          items:
            $ref: '#/components/schemas/ResultFeat'
        bg_stats_url:
          type: string
          description: Logs the play in the BG Stats app.
        code:
          type:
          - string
          - 'null'
          description: The table's code, for a keeper. Null for a game that came from a file.
      required:
      - at_ms
      - bg_stats_url
      - cards
      - code
      - feats
      - game
      - id
      - minutes
      - players
      - reason
      additionalProperties: false
    ResultPage:
      type: object
      properties:
        results:
          type: array
          description: Newest first.
          items:
            $ref: '#/components/schemas/GameResult'
        total:
          type: integer
        next:
          type:
          - integer
          - 'null'
          description: Send it as `after` for the following page. Null on the last.
      required:
      - next
      - results
      - total
      additionalProperties: false
    Standing:
      type: object
      properties:
        id:
          type: string
          description: The regular's.
        name:
          type: string
        played:
          type: integer
        won:
          type: integer
        rating:
          type: integer
          description: 1,000 + 20 × (μ − 3σ) in openskill's Plackett-Luce model. A newcomer has 1,000.
        change:
          type: integer
          description: What their latest game did to the rating.
        streak:
          type: integer
          description: Games won in a row, up to now.
        best_score:
          type:
          - integer
          - 'null'
        last_ms:
          type: integer
        with_computers:
          type: integer
          description: How many of their games had a computer player. Ratings compare only people.
      required:
      - best_score
      - change
      - id
      - last_ms
      - name
      - played
      - rating
      - streak
      - with_computers
      - won
      additionalProperties: false
    RatingPoint:
      type: object
      properties:
        game:
          type: integer
          description: Which of the club's games of this kind it was, from 1.
        at_ms:
          type: integer
        rating:
          type: integer
      required:
      - at_ms
      - game
      - rating
      additionalProperties: false
    RatingLine:
      type: object
      properties:
        id:
          type: string
        name:
          type: string
        points:
          type: array
          description: At most 60, spread evenly over their games, and ending with the latest.
          items:
            $ref: '#/components/schemas/RatingPoint'
      required:
      - id
      - name
      - points
      additionalProperties: false
    ClubRecord:
      type: object
      properties:
        kind:
          type: string
        names:
          type: array
          items:
            type: string
        amount:
          type: integer
        at_ms:
          type: integer
      required:
      - amount
      - at_ms
      - kind
      - names
      additionalProperties: false
    Standings:
      type: object
      properties:
        games:
          type: integer
        standings:
          type: array
          description: Highest rating first.
          items:
            $ref: '#/components/schemas/Standing'
        chart:
          type: array
          description: The six who have played most.
          items:
            $ref: '#/components/schemas/RatingLine'
        records:
          type: array
          items:
            $ref: '#/components/schemas/ClubRecord'
      required:
      - chart
      - games
      - records
      - standings
      additionalProperties: false
    Rival:
      type: object
      properties:
        id:
          type: string
        name:
          type: string
        ahead:
          type: integer
          description: Games in which the regular finished ahead of this rival.
        level:
          type: integer
        behind:
          type: integer
      required:
      - ahead
      - behind
      - id
      - level
      - name
      additionalProperties: false
    HeadToHead:
      type: object
      properties:
        standing:
          description: Null if they haven't played this game.
          anyOf:
          - $ref: '#/components/schemas/Standing'
          - type: 'null'
        points:
          type: array
          items:
            $ref: '#/components/schemas/RatingPoint'
        rivals:
          type: array
          description: Most often met first.
          items:
            $ref: '#/components/schemas/Rival'
      required:
      - points
      - rivals
      - standing
      additionalProperties: false
    RegularNameInput:
      type: object
      properties:
        name:
          type: string
          minLength: 1
          maxLength: 200
          description: At most 40 characters, once spaces are tidied.
      required:
      - name
      additionalProperties: false
    SamePersonInput:
      type: object
      properties:
        into:
          type: string
          minLength: 1
          maxLength: 200
          description: The id of the regular who stays.
      required:
      - into
      additionalProperties: false
    OtherClubInput:
      type: object
      properties:
        token:
          type: string
          minLength: 1
          maxLength: 200
          description: A keeper's token of the club that is to become part of this one.
      required:
      - token
      additionalProperties: false
    ServerFacts:
      type: object
      properties:
        push_key:
          type: string
          description: The `applicationServerKey` for Web Push.
        local_authority:
          type: boolean
          description: Whether HTTPS here rests on the certificate at `/courtclerk-ca.crt`.
        passphrase:
          type: boolean
          description: Whether making a table, a club or a book needs `X-Court-Clerk-Passphrase`.
        local_name:
          type:
          - string
          - 'null'
          description: The name that the server answers to on the home network.
      required:
      - local_authority
      - local_name
      - passphrase
      - push_key
      additionalProperties: false
    Texts:
      type: object
      properties:
        language:
          type: string
        cases:
          type: object
          description: Titles, facts and outcomes.
          additionalProperties:
            type: string
        chance:
          type: object
          description: Chance cards' titles and texts.
          additionalProperties:
            type: string
        mystery:
          type: object
          description: The scene, the suspects and the evidence.
          additionalProperties:
            type: string
        witnesses:
          type: object
          description: Their names and texts.
          additionalProperties:
            type: string
        bias:
          type: object
          description: The usual names of the kinds of Bias.
          additionalProperties:
            type: string
      required:
      - bias
      - cases
      - chance
      - language
      - mystery
      - witnesses
      additionalProperties: false
    HostBackup:
      type: object
      properties:
        name:
          type: string
        made_ms:
          type: integer
        size:
          type: integer
      required:
      - made_ms
      - name
      - size
      additionalProperties: false
    BackupJob:
      type: object
      properties:
        kind:
          type: string
          enum:
          - backup
          - restore
        status:
          type: string
          enum:
          - working
          - done
          - failed
        detail:
          type:
          - string
          - 'null'
          description: Why it failed.
      required:
      - detail
      - kind
      - status
      additionalProperties: false
    HostBackups:
      type: object
      properties:
        folder:
          type: string
        backups:
          type: array
          description: The newest first.
          items:
            $ref: '#/components/schemas/HostBackup'
        job:
          description: The latest that the host asked for, within an hour.
          anyOf:
          - $ref: '#/components/schemas/BackupJob'
          - type: 'null'
      required:
      - backups
      - folder
      - job
      additionalProperties: false
    HostLink:
      type: object
      properties:
        url:
          type: string
        qr:
          type: string
          description: Its QR code, as a `data:` address.
      required:
      - qr
      - url
      additionalProperties: false
    Address:
      type: object
      properties:
        host:
          type: string
        interface:
          type: string
      required:
      - host
      - interface
      additionalProperties: false
    HostFacts:
      type: object
      properties:
        version:
          type: string
        address:
          type: string
        link:
          description: For the first phone.
          $ref: '#/components/schemas/HostLink'
        choices:
          type: array
          description: Where phones could be sent. An announced name has no `interface`.
          items:
            $ref: '#/components/schemas/Address'
        advice:
          type:
          - string
          - 'null'
          description: What to do about WSL or a container.
        phone_has_arrived:
          type: boolean
        healthy:
          type: boolean
          description: Commands can be taken.
        trouble:
          type:
          - string
          - 'null'
          enum:
          - disk-low
          - disk-full
          - damaged
          - null
        warnings:
          type: array
          items:
            type: string
        data_dir:
          type: string
        free_bytes:
          type: integer
        passphrase:
          type: boolean
      required:
      - address
      - advice
      - choices
      - data_dir
      - free_bytes
      - healthy
      - link
      - passphrase
      - phone_has_arrived
      - trouble
      - version
      - warnings
      additionalProperties: false
    ChosenAddressInput:
      type: object
      properties:
        host:
          type: string
          minLength: 1
          maxLength: 255
      required:
      - host
      additionalProperties: false
    HostedTable:
      type: object
      properties:
        code:
          type: string
        game:
          type: string
        status:
          type: string
          enum:
          - lobby
          - playing
          - finished
        names:
          type: array
          items:
            type: string
        used_ms:
          type: integer
      required:
      - code
      - game
      - names
      - status
      - used_ms
      additionalProperties: false
    HostedClub:
      type: object
      properties:
        id:
          type: string
        name:
          type:
          - string
          - 'null'
        names:
          type: array
          description: Its latest regulars.
          items:
            type: string
        results:
          type: integer
        used_ms:
          type: integer
      required:
      - id
      - name
      - names
      - results
      - used_ms
      additionalProperties: false
    Hosted:
      type: object
      properties:
        tables:
          type: array
          description: The 50 that were used last, of those that match.
          items:
            $ref: '#/components/schemas/HostedTable'
        table_count:
          type: integer
        clubs:
          type: array
          items:
            $ref: '#/components/schemas/HostedClub'
        club_count:
          type: integer
      required:
      - club_count
      - clubs
      - table_count
      - tables
      additionalProperties: false
  responses:
    UNAUTHORIZED:
      description: Unauthorized
      content:
        application/problem+json:
          schema:
            $ref: '#/components/schemas/Problem'
          example:
            type: about:blank
            title: Unauthorized
            status: 401
            code: no-token
            detail: Join this table first.
    FORBIDDEN:
      description: Forbidden
      content:
        application/problem+json:
          schema:
            $ref: '#/components/schemas/Problem'
          example:
            type: about:blank
            title: Forbidden
            status: 403
            code: clerk-only
            detail: Only the Clerk can do that.
    NOT_FOUND:
      description: Not Found
      content:
        application/problem+json:
          schema:
            $ref: '#/components/schemas/Problem'
          example:
            type: about:blank
            title: Not Found
            status: 404
            code: no-such-table
            detail: There is no table with that code. Check it with your Clerk.
    UNPROCESSABLE_ENTITY:
      description: Unprocessable Entity
      content:
        application/problem+json:
          schema:
            $ref: '#/components/schemas/Problem'
          example:
            type: about:blank
            title: Unprocessable Entity
            status: 422
            code: bad-field
            detail: 'amount: Must be a whole number.'
    TOO_MANY_REQUESTS:
      description: Too Many Requests
      content:
        application/problem+json:
          schema:
            $ref: '#/components/schemas/Problem'
          example:
            type: about:blank
            title: Too Many Requests
            status: 429
            code: too-many
            detail: Too many wrong codes from this address. Try again in 40 s.
    SERVICE_UNAVAILABLE:
      description: Service Unavailable
      content:
        application/problem+json:
          schema:
            $ref: '#/components/schemas/Problem'
          example:
            type: about:blank
            title: Service Unavailable
            status: 503
            code: store-unreachable
            detail: The server can't reach its store just now. Try again in a moment.
    REQUEST_URI_TOO_LONG:
      description: Request-URI Too Long
      content:
        application/problem+json:
          schema:
            $ref: '#/components/schemas/Problem'
          example:
            type: about:blank
            title: Request-URI Too Long
            status: 414
            code: address-too-long
            detail: 'That address is too long: the most is 4 KB.'
    BAD_REQUEST:
      description: Bad Request
      content:
        application/problem+json:
          schema:
            $ref: '#/components/schemas/Problem'
          example:
            type: about:blank
            title: Bad Request
            status: 400
            code: unreadable-json
            detail: That can't be read as JSON (Input data was truncated).
    CONFLICT:
      description: Conflict
      content:
        application/problem+json:
          schema:
            $ref: '#/components/schemas/Problem'
          example:
            type: about:blank
            title: Conflict
            status: 409
            code: stale-prompt
            detail: The table has moved on since you were asked that. Nothing changed.
    REQUEST_ENTITY_TOO_LARGE:
      description: Request Entity Too Large
      content:
        application/problem+json:
          schema:
            $ref: '#/components/schemas/Problem'
          example:
            type: about:blank
            title: Request Entity Too Large
            status: 413
            code: too-large
            detail: 'That is too large: the most is 64 KB.'
    PRECONDITION_FAILED:
      description: Precondition Failed
      content:
        application/problem+json:
          schema:
            $ref: '#/components/schemas/Problem'
          example:
            type: about:blank
            title: Precondition Failed
            status: 412
            code: precondition-failed
            detail: It has been changed since you read it. Nothing changed.
    NOT_IMPLEMENTED:
      description: Not Implemented
      content:
        application/problem+json:
          schema:
            $ref: '#/components/schemas/Problem'
          example:
            type: about:blank
            title: Not Implemented
            status: 501
            code: not-installed
            detail: This server can't do that until its host installs an extra.
    PRECONDITION_REQUIRED:
      description: Precondition Required
      content:
        application/problem+json:
          schema:
            $ref: '#/components/schemas/Problem'
          example:
            type: about:blank
            title: Precondition Required
            status: 428
            code: precondition-required
            detail: Send the ETag that you read as If-Match.
  parameters:
    IdempotencyKey:
      name: Idempotency-Key
      description: A repeat within a day changes nothing and succeeds again. With another body it is 422. It may be quoted.
        Where the reply holds a token, the key is a secret of 16 characters or more.
      schema:
        type: string
        pattern: ^[!-~]{1,255}$
      in: header
    Passphrase:
      name: X-Court-Clerk-Passphrase
      description: Needed, in UTF-8, where the host has set `--passphrase`. Without it the reply is 401.
      schema:
        type: string
      in: header
  securitySchemes:
    token:
      type: http
      scheme: bearer
    cookie:
      type: apiKey
      in: cookie
      name: courtclerk
      description: Set for, and honoured on changes from, requests with an `X-Court-Clerk` header.
