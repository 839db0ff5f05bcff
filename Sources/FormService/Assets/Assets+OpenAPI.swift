extension Assets {
  /// The description of the JSON routes.
  static let openAPI = #"""
    {
      "openapi": "3.1.0",
      "info": {
        "title": "FormService",
        "version": "1",
        "description": "Fill in forms step by step, or check a whole set of answers."
      },
      "paths": {
        "/api/forms/{id}/drafts": {
          "post": {
            "operationId": "start",
            "summary": "Start a draft.",
            "parameters": [{"$ref": "#/components/parameters/form"}, {"$ref": "#/components/parameters/utcOffset"}],
            "requestBody": {
              "required": false,
              "content": {
                "application/json": {
                  "schema": {
                    "type": "object",
                    "properties": {
                      "language": {
                        "type": "string",
                        "pattern": "^[A-Za-z]{2,3}(-[A-Za-z0-9]{1,8}){0,3}$",
                        "description": "A language tag. The default follows Accept-Language."
                      }
                    },
                    "additionalProperties": false
                  }
                }
              }
            },
            "responses": {
              "201": {
                "description": "The first screen.",
                "content": {"application/json": {"schema": {"$ref": "#/components/schemas/Screen"}}},
                "links": {
                  "show": {"operationId": "show", "parameters": {"token": "$response.body#/token"}},
                  "delete": {"operationId": "delete", "parameters": {"token": "$response.body#/token"}},
                  "next": {
                    "operationId": "next",
                    "parameters": {"token": "$response.body#/token"},
                    "requestBody": {"revision": "$response.body#/revision"}
                  },
                  "back": {
                    "operationId": "back",
                    "parameters": {"token": "$response.body#/token"},
                    "requestBody": {"revision": "$response.body#/revision"}
                  },
                  "edit": {
                    "operationId": "edit",
                    "parameters": {"token": "$response.body#/token"},
                    "requestBody": {"revision": "$response.body#/revision"}
                  },
                  "submit": {
                    "operationId": "submit",
                    "parameters": {"token": "$response.body#/token"},
                    "requestBody": {"revision": "$response.body#/revision"}
                  }
                }
              },
              "400": {"$ref": "#/components/responses/Malformed"},
              "401": {"$ref": "#/components/responses/NoOwner"},
              "404": {"$ref": "#/components/responses/NotFound"},
              "413": {"$ref": "#/components/responses/TooLarge"},
              "422": {"$ref": "#/components/responses/Invalid"},
              "429": {"$ref": "#/components/responses/TooManyDrafts"},
              "503": {"$ref": "#/components/responses/Unavailable"}
            }
          }
        },
        "/api/forms/{id}/draft": {
          "get": {
            "operationId": "latest",
            "summary": "Fetch the current screen of the owner's latest draft of a form, where drafts have owners.",
            "parameters": [{"$ref": "#/components/parameters/form"}],
            "responses": {
              "200": {"$ref": "#/components/responses/Screen"},
              "400": {"$ref": "#/components/responses/Malformed"},
              "401": {"$ref": "#/components/responses/NoOwner"},
              "404": {"$ref": "#/components/responses/NotFound"},
              "503": {"$ref": "#/components/responses/Unavailable"}
            }
          }
        },
        "/api/forms/{id}/validate": {
          "post": {
            "operationId": "validate",
            "summary": "Check a whole set of answers, and store nothing.",
            "parameters": [{"$ref": "#/components/parameters/form"}, {"$ref": "#/components/parameters/utcOffset"}],
            "requestBody": {
              "required": true,
              "content": {
                "application/json": {
                  "schema": {
                    "type": "object",
                    "properties": {
                      "answers": {"type": "object", "description": "Answers by key, as in an answers file."},
                      "language": {
                        "type": "string",
                        "pattern": "^[A-Za-z]{2,3}(-[A-Za-z0-9]{1,8}){0,3}$",
                        "description": "A language tag. The default follows Accept-Language."
                      }
                    },
                    "description": "Either these keys, or an answers document itself."
                  }
                }
              }
            },
            "responses": {
              "200": {
                "description": "The result, without secrets.",
                "content": {"application/json": {"schema": {"$ref": "#/components/schemas/Result"}}}
              },
              "400": {"$ref": "#/components/responses/Malformed"},
              "401": {"$ref": "#/components/responses/NoOwner"},
              "404": {"$ref": "#/components/responses/NotFound"},
              "413": {"$ref": "#/components/responses/TooLarge"},
              "422": {"$ref": "#/components/responses/Invalid"},
              "503": {"$ref": "#/components/responses/Unavailable"}
            }
          }
        },
        "/api/drafts/{token}": {
          "get": {
            "operationId": "show",
            "summary": "Fetch the current screen.",
            "parameters": [{"$ref": "#/components/parameters/token"}],
            "responses": {
              "200": {"$ref": "#/components/responses/Screen"},
              "400": {"$ref": "#/components/responses/Malformed"},
              "401": {"$ref": "#/components/responses/NoOwner"},
              "404": {"$ref": "#/components/responses/NotFound"},
              "503": {"$ref": "#/components/responses/Unavailable"}
            }
          },
          "delete": {
            "operationId": "delete",
            "summary": "Delete the draft. A submitted result stays.",
            "parameters": [{"$ref": "#/components/parameters/token"}],
            "responses": {
              "204": {"description": "Deleted."},
              "400": {"$ref": "#/components/responses/Malformed"},
              "401": {"$ref": "#/components/responses/NoOwner"},
              "404": {"$ref": "#/components/responses/NotFound"},
              "503": {"$ref": "#/components/responses/Unavailable"}
            }
          }
        },
        "/api/drafts/{token}/next": {
          "post": {
            "operationId": "next",
            "summary": "Submit the current screen. A question that is left out takes the value on offer.",
            "parameters": [{"$ref": "#/components/parameters/token"}, {"$ref": "#/components/parameters/utcOffset"}],
            "requestBody": {
              "required": true,
              "content": {
                "application/json": {
                  "schema": {
                    "type": "object",
                    "required": ["revision"],
                    "properties": {
                      "revision": {"type": "integer", "description": "The revision in the last reply."},
                      "answers": {"type": "object", "description": "Answers by key, as in an answers file."}
                    },
                    "additionalProperties": false
                  }
                }
              }
            },
            "responses": {
              "200": {"$ref": "#/components/responses/Screen"},
              "400": {"$ref": "#/components/responses/Malformed"},
              "401": {"$ref": "#/components/responses/NoOwner"},
              "404": {"$ref": "#/components/responses/NotFound"},
              "409": {"$ref": "#/components/responses/Conflict"},
              "413": {"$ref": "#/components/responses/TooLarge"},
              "422": {"$ref": "#/components/responses/Invalid"},
              "503": {"$ref": "#/components/responses/Unavailable"}
            }
          }
        },
        "/api/drafts/{token}/keep": {
          "post": {
            "operationId": "keep",
            "summary": "Keep answers unchecked, and show the questions and choices that they bring up.",
            "parameters": [{"$ref": "#/components/parameters/token"}, {"$ref": "#/components/parameters/utcOffset"}],
            "requestBody": {
              "required": true,
              "content": {
                "application/json": {
                  "schema": {
                    "type": "object",
                    "required": ["revision"],
                    "properties": {
                      "revision": {"type": "integer", "description": "The revision in the last reply."},
                      "answers": {"type": "object", "description": "Answers by key, as in an answers file."}
                    },
                    "additionalProperties": false
                  }
                }
              }
            },
            "responses": {
              "200": {"$ref": "#/components/responses/Screen"},
              "400": {"$ref": "#/components/responses/Malformed"},
              "401": {"$ref": "#/components/responses/NoOwner"},
              "404": {"$ref": "#/components/responses/NotFound"},
              "409": {"$ref": "#/components/responses/Conflict"},
              "413": {"$ref": "#/components/responses/TooLarge"},
              "422": {"$ref": "#/components/responses/Invalid"},
              "503": {"$ref": "#/components/responses/Unavailable"}
            }
          }
        },
        "/api/drafts/{token}/back": {
          "post": {
            "operationId": "back",
            "summary": "Go back one screen, keeping any answers unchecked.",
            "parameters": [{"$ref": "#/components/parameters/token"}, {"$ref": "#/components/parameters/utcOffset"}],
            "requestBody": {
              "required": true,
              "content": {
                "application/json": {
                  "schema": {
                    "type": "object",
                    "required": ["revision"],
                    "properties": {
                      "revision": {"type": "integer", "description": "The revision in the last reply."},
                      "answers": {"type": "object", "description": "Answers by key, as in an answers file."}
                    },
                    "additionalProperties": false
                  }
                }
              }
            },
            "responses": {
              "200": {"$ref": "#/components/responses/Screen"},
              "400": {"$ref": "#/components/responses/Malformed"},
              "401": {"$ref": "#/components/responses/NoOwner"},
              "404": {"$ref": "#/components/responses/NotFound"},
              "409": {"$ref": "#/components/responses/Conflict"},
              "413": {"$ref": "#/components/responses/TooLarge"},
              "422": {"$ref": "#/components/responses/Invalid"},
              "503": {"$ref": "#/components/responses/Unavailable"}
            }
          }
        },
        "/api/drafts/{token}/language": {
          "post": {
            "operationId": "language",
            "summary": "Go on in another language. Every answer keeps its meaning.",
            "parameters": [{"$ref": "#/components/parameters/token"}, {"$ref": "#/components/parameters/utcOffset"}],
            "requestBody": {
              "required": true,
              "content": {
                "application/json": {
                  "schema": {
                    "type": "object",
                    "required": ["revision"],
                    "properties": {
                      "revision": {"type": "integer", "description": "The revision in the last reply."},
                      "language": {"type": "string", "description": "A tag such as fr-CA. Without it, Accept-Language decides."}
                    },
                    "additionalProperties": false
                  }
                }
              }
            },
            "responses": {
              "200": {"$ref": "#/components/responses/Screen"},
              "400": {"$ref": "#/components/responses/Malformed"},
              "401": {"$ref": "#/components/responses/NoOwner"},
              "404": {"$ref": "#/components/responses/NotFound"},
              "409": {"$ref": "#/components/responses/Conflict"},
              "413": {"$ref": "#/components/responses/TooLarge"},
              "422": {"$ref": "#/components/responses/Invalid"},
              "503": {"$ref": "#/components/responses/Unavailable"}
            }
          }
        },
        "/api/drafts/{token}/edit": {
          "post": {
            "operationId": "edit",
            "summary": "Return to a step, or add or remove an item of a repeat.",
            "parameters": [{"$ref": "#/components/parameters/token"}, {"$ref": "#/components/parameters/utcOffset"}],
            "requestBody": {
              "required": true,
              "content": {
                "application/json": {
                  "schema": {
                    "type": "object",
                    "required": ["revision", "step"],
                    "properties": {
                      "revision": {"type": "integer", "description": "The revision in the last reply."},
                      "step": {"type": "string"},
                      "item": {"type": "integer", "description": "From 0."},
                      "action": {"enum": ["change", "add", "remove"], "default": "change"},
                      "parents": {
                        "type": "array",
                        "items": {"type": "integer"},
                        "description": "In a repeat inside repeats, the places of the items around it."
                      }
                    },
                    "additionalProperties": false
                  }
                }
              }
            },
            "responses": {
              "200": {"$ref": "#/components/responses/Screen"},
              "400": {"$ref": "#/components/responses/Malformed"},
              "401": {"$ref": "#/components/responses/NoOwner"},
              "404": {"$ref": "#/components/responses/NotFound"},
              "409": {"$ref": "#/components/responses/Conflict"},
              "413": {"$ref": "#/components/responses/TooLarge"},
              "422": {"$ref": "#/components/responses/Invalid"},
              "503": {"$ref": "#/components/responses/Unavailable"}
            }
          }
        },
        "/api/drafts/{token}/submit": {
          "post": {
            "operationId": "submit",
            "summary": "Check everything again and store the result, if it is what this revision showed. A repeat stores nothing.",
            "parameters": [{"$ref": "#/components/parameters/token"}, {"$ref": "#/components/parameters/utcOffset"}],
            "requestBody": {
              "required": true,
              "content": {
                "application/json": {
                  "schema": {
                    "type": "object",
                    "required": ["revision"],
                    "properties": {"revision": {"type": "integer", "description": "The revision in the last reply."}},
                    "additionalProperties": false
                  }
                }
              }
            },
            "responses": {
              "200": {"$ref": "#/components/responses/Screen"},
              "400": {"$ref": "#/components/responses/Malformed"},
              "401": {"$ref": "#/components/responses/NoOwner"},
              "404": {"$ref": "#/components/responses/NotFound"},
              "409": {"$ref": "#/components/responses/Conflict"},
              "413": {"$ref": "#/components/responses/TooLarge"},
              "422": {"$ref": "#/components/responses/Invalid"},
              "503": {"$ref": "#/components/responses/Unavailable"}
            }
          }
        },
        "/api/drafts/{token}/review": {
          "get": {
            "operationId": "review",
            "summary": "Fetch the answers so far.",
            "parameters": [
              {"$ref": "#/components/parameters/token"},
              {
                "name": "reveal",
                "in": "query",
                "description": "With true, sensitive answers are not masked. Secrets still are.",
                "schema": {"type": "string"}
              }
            ],
            "responses": {
              "200": {
                "description": "The answers on the route so far.",
                "content": {
                  "application/json": {
                    "schema": {
                      "type": "object",
                      "required": ["review"],
                      "properties": {"review": {"type": "array", "items": {"$ref": "#/components/schemas/ReviewSection"}}}
                    }
                  }
                }
              },
              "400": {"$ref": "#/components/responses/Malformed"},
              "401": {"$ref": "#/components/responses/NoOwner"},
              "404": {"$ref": "#/components/responses/NotFound"},
              "409": {"$ref": "#/components/responses/Conflict"},
              "503": {"$ref": "#/components/responses/Unavailable"}
            }
          }
        },
        "/api/drafts/{token}/losses": {
          "get": {
            "operationId": "losses",
            "summary": "Say what would go with an item, before it is removed.",
            "parameters": [
              {"$ref": "#/components/parameters/token"},
              {
                "name": "step",
                "in": "query",
                "required": true,
                "description": "The id of the repeat.",
                "schema": {"type": "string"}
              },
              {
                "name": "places",
                "in": "query",
                "required": true,
                "description": "The item's parents and then its own place, from 0.",
                "schema": {"type": "string", "pattern": "^[0-9]+(,[0-9]+)*$"}
              }
            ],
            "responses": {
              "200": {
                "description": "Sentences to show, if anything else would go.",
                "content": {
                  "application/json": {
                    "schema": {
                      "type": "object",
                      "required": ["losses"],
                      "properties": {"losses": {"type": "array", "items": {"type": "string"}}}
                    }
                  }
                }
              },
              "400": {"$ref": "#/components/responses/Malformed"},
              "401": {"$ref": "#/components/responses/NoOwner"},
              "404": {"$ref": "#/components/responses/NotFound"},
              "409": {"$ref": "#/components/responses/Conflict"},
              "503": {"$ref": "#/components/responses/Unavailable"}
            }
          }
        },
        "/api/drafts/{token}/files/{id}": {
          "post": {
            "operationId": "upload",
            "summary": "Upload a file, which is then on offer for a question of the current screen.",
            "parameters": [
              {"$ref": "#/components/parameters/token"},
              {
                "name": "id",
                "in": "path",
                "required": true,
                "description": "The question's id.",
                "schema": {"type": "string"}
              },
              {
                "name": "name",
                "in": "query",
                "required": true,
                "description": "The file's name.",
                "schema": {"type": "string", "minLength": 1}
              },
              {
                "name": "revision",
                "in": "query",
                "required": true,
                "description": "The revision in the last reply.",
                "schema": {"type": "integer"}
              }
            ],
            "requestBody": {
              "required": true,
              "content": {"application/octet-stream": {"schema": {"type": "string", "format": "binary"}}}
            },
            "responses": {
              "200": {"$ref": "#/components/responses/Screen"},
              "400": {"$ref": "#/components/responses/Malformed"},
              "401": {"$ref": "#/components/responses/NoOwner"},
              "404": {"$ref": "#/components/responses/NotFound"},
              "409": {"$ref": "#/components/responses/Conflict"},
              "413": {"$ref": "#/components/responses/TooLarge"},
              "422": {"$ref": "#/components/responses/Invalid"},
              "501": {"$ref": "#/components/responses/NoFileStore"},
              "503": {"$ref": "#/components/responses/Unavailable"}
            }
          },
          "get": {
            "operationId": "download",
            "summary": "Download one of the draft's files.",
            "parameters": [
              {"$ref": "#/components/parameters/token"},
              {
                "name": "id",
                "in": "path",
                "required": true,
                "description": "The file's sha256.",
                "schema": {"type": "string"}
              }
            ],
            "responses": {
              "200": {
                "description": "The file, as an attachment.",
                "content": {"application/octet-stream": {"schema": {"type": "string", "format": "binary"}}}
              },
              "400": {"$ref": "#/components/responses/Malformed"},
              "401": {"$ref": "#/components/responses/NoOwner"},
              "404": {"$ref": "#/components/responses/NotFound"},
              "503": {"$ref": "#/components/responses/Unavailable"}
            }
          }
        },
        "/health": {
          "get": {
            "operationId": "health",
            "summary": "Whether the store can be read and written.",
            "responses": {
              "200": {
                "description": "It can.",
                "content": {
                  "application/json": {
                    "schema": {"type": "object", "required": ["status"], "properties": {"status": {"const": "ok"}}}
                  }
                }
              },
              "503": {"$ref": "#/components/responses/Unavailable"}
            }
          }
        }
      },
      "components": {
        "parameters": {
          "form": {"name": "id", "in": "path", "required": true, "schema": {"type": "string"}},
          "utcOffset": {
            "name": "utcOffset",
            "in": "query",
            "description": "The minutes that the person's time zone is ahead of UTC, which decide their today. A draft keeps it.",
            "schema": {"type": "integer", "minimum": -720, "maximum": 840}
          },
          "token": {
            "name": "token",
            "in": "path",
            "required": true,
            "schema": {"type": "string", "pattern": "^[0-9a-f]{32}$"}
          }
        },
        "responses": {
          "Screen": {
            "description": "The current screen.",
            "content": {"application/json": {"schema": {"$ref": "#/components/schemas/Screen"}}}
          },
          "Malformed": {
            "description": "The body or the query is not what the route takes.",
            "content": {"application/json": {"schema": {"$ref": "#/components/schemas/Refusal"}}}
          },
          "NoOwner": {
            "description": "Drafts have owners, and the request comes from nobody.",
            "content": {"application/json": {"schema": {"$ref": "#/components/schemas/Refusal"}}}
          },
          "NotFound": {
            "description": "No such form or draft.",
            "content": {"application/json": {"schema": {"$ref": "#/components/schemas/Refusal"}}}
          },
          "Conflict": {
            "description": "The revision is stale, the result is not what was reviewed, or the draft has been submitted.",
            "content": {"application/json": {"schema": {"$ref": "#/components/schemas/Refusal"}}}
          },
          "TooLarge": {
            "description": "The body, the draft or a file is past its limit.",
            "content": {"application/json": {"schema": {"$ref": "#/components/schemas/Refusal"}}}
          },
          "Invalid": {
            "description": "The answers are invalid or incomplete. Nothing has changed.",
            "content": {"application/json": {"schema": {"$ref": "#/components/schemas/Refusal"}}}
          },
          "TooManyDrafts": {
            "description": "The limit of live drafts is reached.",
            "content": {"application/json": {"schema": {"$ref": "#/components/schemas/Refusal"}}}
          },
          "Unavailable": {
            "description": "The store or the host's inputs failed.",
            "content": {"application/json": {"schema": {"$ref": "#/components/schemas/Refusal"}}}
          },
          "NoFileStore": {
            "description": "The host's store keeps no files.",
            "content": {"application/json": {"schema": {"$ref": "#/components/schemas/Refusal"}}}
          }
        },
        "schemas": {
          "Error": {
            "type": "object",
            "required": ["path", "code", "message"],
            "properties": {
              "path": {"type": "string"},
              "code": {"type": "string"},
              "message": {"type": "string"},
              "bound": {"description": "The bound that a too_small or too_large answer failed, unless it is sensitive."}
            }
          },
          "Refusal": {
            "type": "object",
            "required": ["errors"],
            "properties": {
              "errors": {"type": "array", "items": {"$ref": "#/components/schemas/Error"}},
              "changes": {"$ref": "#/components/schemas/Changes"},
              "restored": {"$ref": "#/components/schemas/Screen/properties/restored"}
            }
          },
          "Changes": {
            "type": "array",
            "description": "The rows of the review that have changed under the person. A row that is new or gone lacks one text.",
            "items": {
              "type": "object",
              "required": ["path", "label"],
              "properties": {
                "path": {"type": "string"},
                "label": {"type": "string"},
                "before": {"type": "string"},
                "after": {"type": "string"}
              }
            }
          },
          "Result": {
            "type": "object",
            "required": ["form", "version", "outcome", "answers"],
            "properties": {
              "form": {"type": "string"},
              "version": {"type": "integer"},
              "outcome": {"type": "string"},
              "answers": {"type": "object"}
            }
          },
          "Screen": {
            "type": "object",
            "required": ["token", "revision", "form", "kind", "progress", "questions", "errors", "review", "canGoBack"],
            "properties": {
              "token": {"type": "string"},
              "revision": {"type": "integer"},
              "form": {"type": "string"},
              "kind": {"type": "string", "description": "questions, text, another, review or finished."},
              "step": {"type": "string"},
              "item": {"type": "integer"},
              "itemTitle": {"type": "string"},
              "title": {"type": "string"},
              "text": {"type": "string"},
              "meta": {},
              "progress": {
                "type": "object",
                "required": ["ratio", "position", "least", "most"],
                "properties": {
                  "ratio": {"type": "number", "minimum": 0, "maximum": 1},
                  "position": {"type": "integer"},
                  "least": {"type": "integer"},
                  "most": {"type": "integer"}
                }
              },
              "questions": {"type": "array", "items": {"$ref": "#/components/schemas/Question"}},
              "errors": {"type": "array", "items": {"$ref": "#/components/schemas/Error"}},
              "review": {"type": "array", "items": {"$ref": "#/components/schemas/ReviewSection"}},
              "outcome": {"type": "string"},
              "canGoBack": {"type": "boolean"},
              "id": {"type": "string", "description": "A name for the screen, such as steps/receipts/2."},
              "caption": {"type": "string", "description": "What to show beside the bar, such as Step 2 of 6."},
              "formTitle": {"type": "string"},
              "language": {"type": "string"},
              "nextLabel": {"type": "string"},
              "backLabel": {"type": "string"},
              "itemCount": {"type": "integer", "description": "On a screen of the kind another, the items before it."},
              "isBlocked": {"type": "boolean", "description": "The errors come from a check, a computed value or a count."},
              "result": {"$ref": "#/components/schemas/Result"},
              "reference": {"type": "string", "description": "After submitting, what the person can quote."},
              "submitted": {"type": "string", "format": "date-time"},
              "redirect": {"type": "string", "description": "Where the host sends the person, in the reply that stored the result."},
              "expires": {"type": "string", "format": "date-time", "description": "When the draft goes, unless it changes."},
              "changes": {"$ref": "#/components/schemas/Changes"},
              "restored": {
                "type": "object",
                "description": "What became of the answers, if the form has changed under the draft or an answer has lapsed.",
                "required": ["kept", "dropped", "askAgain", "notes"],
                "properties": {
                  "kept": {"type": "array", "items": {"type": "string"}},
                  "dropped": {"type": "array", "items": {"type": "string"}},
                  "askAgain": {"type": "array", "items": {"type": "string"}},
                  "notes": {"type": "array", "items": {"type": "string"}, "description": "The same, for the person to read."}
                }
              },
              "list": {"type": "string", "description": "The id of the repeat that item or itemCount counts in."},
              "parents": {
                "type": "array",
                "items": {"type": "integer"},
                "description": "The places of the items around it, from 0 and the outermost first."
              },
              "headings": {
                "type": "array",
                "items": {"type": "string"},
                "description": "Where the person is, such as Ana and then Job 2."
              },
              "items": {
                "type": "array",
                "items": {"$ref": "#/components/schemas/ReviewSection"},
                "description": "On a screen of the kind another, the items so far."
              },
              "usesMarkdown": {
                "type": "boolean",
                "description": "The text, each help and the labels of notes are Markdown."
              }
            }
          },
          "Question": {
            "type": "object",
            "required": [
              "id",
              "key",
              "path",
              "type",
              "label",
              "isRequired",
              "isSensitive",
              "isPending",
              "hasOffer",
              "options"
            ],
            "properties": {
              "id": {"type": "string"},
              "key": {"type": "array", "items": {"type": "string"}},
              "path": {"type": "string"},
              "type": {"type": "string"},
              "label": {"type": "string"},
              "help": {"type": "string"},
              "isRequired": {"type": "boolean"},
              "isSensitive": {"type": "boolean"},
              "isPending": {
                "type": "boolean",
                "description": "It applies only if other questions on the screen are answered in some way."
              },
              "value": {"description": "The value on offer. Never a secret."},
              "hasOffer": {"type": "boolean"},
              "options": {"type": "array", "items": {"$ref": "#/components/schemas/Option"}},
              "allOptions": {
                "type": "array",
                "items": {"$ref": "#/components/schemas/Option"},
                "description": "Yes and no, or the countries. It is left out if the options are all that there is."
              },
              "selected": {"type": "array", "description": "The values of the options that are on offer."},
              "entry": {"type": "string", "description": "The value on offer as text to put in a box."},
              "minimum": {"description": "The least value, or the fewest choices."},
              "maximum": {"description": "The greatest value, or the most choices."},
              "minLength": {"type": "integer"},
              "maxLength": {"type": "integer"},
              "hint": {"type": "string"},
              "keyboard": {"type": "string", "description": "A value for HTML's inputmode."},
              "isSecret": {"type": "boolean"},
              "needsConfirmation": {"type": "boolean"},
              "followsAnswers": {
                "type": "boolean",
                "description": "The value on offer is a default that other answers can change."
              },
              "currency": {"type": "string"},
              "meta": {},
              "valueText": {"type": "string", "description": "A file on offer or a computed value, as people read it."},
              "appearance": {"type": "string", "description": "checkbox, scale, dropdown, grid or signature."},
              "autocomplete": {"type": "string", "description": "An HTML autofill token."},
              "image": {"$ref": "#/components/schemas/Image"},
              "blocks": {
                "type": "array",
                "items": {
                  "type": "object",
                  "required": ["id"],
                  "properties": {"id": {"type": "string"}, "label": {"type": "string"}, "help": {"type": "string"}}
                },
                "description": "The uses of blocks that it is in, the outermost first."
              },
              "choosesItems": {
                "type": "boolean",
                "description": "The options are the items of a repeat, by their places from 1."
              },
              "hasChoicesFromHost": {
                "type": "boolean",
                "description": "The host looks the options up from earlier answers. If those are on this screen, keep them to get the options."
              },
              "extensions": {
                "type": "array",
                "items": {"type": "string"},
                "description": "What a file's name may end in. If there are none, any will do."
              },
              "maxBytes": {"type": "integer"}
            }
          },
          "Option": {
            "type": "object",
            "required": ["value", "label", "isExclusive"],
            "properties": {
              "value": {},
              "label": {"type": "string"},
              "help": {"type": "string"},
              "isExclusive": {"type": "boolean"},
              "meta": {},
              "image": {"$ref": "#/components/schemas/Image"}
            }
          },
          "ReviewSection": {
            "type": "object",
            "required": ["step", "rows", "canRemove"],
            "properties": {
              "step": {"type": "string"},
              "item": {"type": "integer"},
              "title": {"type": "string"},
              "rows": {
                "type": "array",
                "items": {
                  "type": "object",
                  "required": ["path", "label", "text", "isComputed"],
                  "properties": {
                    "id": {"type": "string"},
                    "path": {"type": "string"},
                    "label": {"type": "string"},
                    "text": {"type": "string"},
                    "isComputed": {"type": "boolean"},
                    "blockLabels": {"type": "array", "items": {"type": "string"}}
                  }
                }
              },
              "canRemove": {"type": "boolean"},
              "addLabel": {"type": "string"},
              "parents": {
                "type": "array",
                "items": {"type": "integer"},
                "description": "The places of the items around it, from 0 and the outermost first."
              },
              "depth": {"type": "integer", "description": "How many sections it is nested in."}
            }
          },
          "Image": {
            "type": "object",
            "required": ["url", "alt"],
            "properties": {"url": {"type": "string"}, "alt": {"type": "string"}}
          }
        }
      }
    }

    """#
}
