-- Saved by release 1.0.0. Its keys were made for this file alone. Never edit it.
-- A practice is running on an event with nobody in it.
-- shown: {"races":{"-1":{"winner":null,"phase":"bidding","turn":2,"step":"1.3","pad":[{"turn":1,"bids":{"red":"3","yellow":"4","blue":"5","green":"6","purple":"7"},"moved":{"red":3,"yellow":4,"blue":5,"green":6,"purple":7}}],"names":{},"lines":{"red":[5,6,7,1,2,3,4],"yellow":[4,5,6,7,1,2,3],"blue":[3,4,5,6,7,1,2],"green":[2,3,4,5,6,7,1],"purple":[1,2,3,4,5,6,7]},"sealed":{"red":"6"}}},"people":{}}
PRAGMA application_id = 1476162157;
PRAGMA user_version = 1;
BEGIN TRANSACTION;
CREATE TABLE "_sqlite_migrations" (
   "id" INTEGER PRIMARY KEY,
   "migration_set" TEXT,
   "name" TEXT,
   "applied_at" TEXT
);
INSERT INTO "_sqlite_migrations" VALUES(1,'wuermeln','format_1','2027-01-02 06:30:40.049080+00:00');
CREATE TABLE "fixtures" (
   "id" INTEGER PRIMARY KEY,
   "body" TEXT,
   "crc" INTEGER
);
CREATE TABLE "keys" (
   "id" TEXT PRIMARY KEY,
   "body" TEXT,
   "crc" INTEGER
);
INSERT INTO "keys" VALUES('Hfv9eJ8inLSA2WvKgIvrwB','{"role":"referee","number":1}',2156590600);
INSERT INTO "keys" VALUES('l1NoPAHPDsYbk3uI5mFnXu','{"role":"referee","number":2}',4074440179);
INSERT INTO "keys" VALUES('Jz4tsB393BU2upM8LkRnoh','{"role":"watch","number":1}',8616704);
INSERT INTO "keys" VALUES('rxkUl4dCSjkMI8lmBGOQOa','{"role":"watch","number":2}',2129419523);
INSERT INTO "keys" VALUES('8ncNZXuaPxwR5VltHoPmNG','{"role":"signup","number":1}',2740028099);
INSERT INTO "keys" VALUES('NwOrnuwP5fHcAAfRsG28pT','{"role":"team","number":1}',3584280530);
INSERT INTO "keys" VALUES('R0QVuzNkkJiWHk1KzPyaYO','{"role":"team","number":2}',3280155620);
INSERT INTO "keys" VALUES('Ju6FHbQYurwMOF4M2UxSUV','{"role":"team","number":3}',3257702502);
INSERT INTO "keys" VALUES('HhImHVG3njUTeYltqCZmO0','{"role":"team","number":4}',3984538102);
INSERT INTO "keys" VALUES('BgFa0IqrYN8LnzuojkTPkL','{"role":"team","number":5}',3399163589);
CREATE TABLE log (
            seq INTEGER PRIMARY KEY AUTOINCREMENT,
            sender TEXT NOT NULL,
            id TEXT NOT NULL,
            type TEXT NOT NULL,
            race INTEGER,
            events TEXT,
            at REAL NOT NULL,
            crc INTEGER NOT NULL,
            UNIQUE (sender, id)
        );
INSERT INTO "log" VALUES(1,'referee:1','94e237f02cc78c13','practise',-1,'[{"type":"started","settings":{"format":"live","assistants":false,"extra_dice":"none","dice_count":0,"real_dice":false,"fixed":[],"seats":[["red"],["yellow"],["blue"],["green"],["purple"]]},"worms":{"red":{"line":[1,2,3,4,5,6,7],"holder":1,"last_hat":7},"yellow":{"line":[1,2,3,4,5,6,7],"holder":1,"last_hat":7},"blue":{"line":[1,2,3,4,5,6,7],"holder":1,"last_hat":7},"green":{"line":[1,2,3,4,5,6,7],"holder":1,"last_hat":7},"purple":{"line":[1,2,3,4,5,6,7],"holder":1,"last_hat":7}},"blocked":[]}]',1798862855.0,2016409590);
INSERT INTO "log" VALUES(2,'referee:1','f1a093e53ed80357','bid',-1,'[{"type":"bid_placed","worm":"red","face":"3","card":true}]',1798862862.0,2818693718);
INSERT INTO "log" VALUES(3,'referee:1','6d65853bec2d3a4d','bid',-1,'[{"type":"bid_placed","worm":"yellow","face":"4","card":true}]',1798862869.0,634873793);
INSERT INTO "log" VALUES(4,'referee:1','275b2dc86a8ae847','bid',-1,'[{"type":"bid_placed","worm":"blue","face":"5","card":true}]',1798862876.0,1698640280);
INSERT INTO "log" VALUES(5,'referee:1','a59e5620d6438a44','bid',-1,'[{"type":"bid_placed","worm":"green","face":"6","card":true}]',1798862883.0,3070817433);
INSERT INTO "log" VALUES(6,'referee:1','3bb318bdfe7fdc17','bid',-1,'[{"type":"bid_placed","worm":"purple","face":"7","card":true}]',1798862890.0,505050726);
INSERT INTO "log" VALUES(7,'referee:1','2454ea4575132bfe','reveal',-1,'[{"type":"judged","cause":"reveal","verdict":{"bids":{"red":"3","yellow":"4","blue":"5","green":"6","purple":"7"},"moves":[{"worm":"red","number":3,"moved":3,"head":5},{"worm":"yellow","number":4,"moved":4,"head":4},{"worm":"blue","number":5,"moved":5,"head":3},{"worm":"green","number":6,"moved":6,"head":2},{"worm":"purple","number":7,"moved":7,"head":1}]}}]',1798862897.0,3429632236);
INSERT INTO "log" VALUES(8,'referee:1','1d13a837b08eccaf','next_turn',-1,'[{"type":"turn_opened","turn":2,"worms":{"red":{"line":[5,6,7,1,2,3,4],"holder":5,"segments":3,"last_hat":7},"yellow":{"line":[4,5,6,7,1,2,3],"holder":4,"segments":4,"last_hat":7},"blue":{"line":[3,4,5,6,7,1,2],"holder":3,"segments":5,"last_hat":7},"green":{"line":[2,3,4,5,6,7,1],"holder":2,"segments":6,"last_hat":7},"purple":{"line":[1,2,3,4,5,6,7],"holder":1,"barred":["7"],"segments":7,"last_hat":7}},"goal":{"x":0,"y":0,"degrees":0},"blocked":[]}]',1798862904.0,3353483032);
INSERT INTO "log" VALUES(9,'team:1','27f26f24fbd48d34','bid',-1,'[{"type":"bid_placed","worm":"red","face":"6"}]',1798862911.0,1392940251);
CREATE TABLE "options" (
   "id" INTEGER PRIMARY KEY,
   "body" TEXT,
   "crc" INTEGER
);
INSERT INTO "options" VALUES(1,'{"watchers_see":"first_names","units":"m","room_m":null,"signup_open":false,"countdown":0,"assistants":false,"extra_dice":"fixed","blocked":[],"dice":"app","address":"","url":"http://hall.test","stale_url":"","last_person":0}',1284123729);
CREATE TABLE "people" (
   "id" INTEGER PRIMARY KEY,
   "body" TEXT,
   "crc" INTEGER
);
CREATE TABLE "races" (
   "id" INTEGER PRIMARY KEY,
   "body" TEXT,
   "crc" INTEGER
);
INSERT INTO "races" VALUES(-1,'{"game":"wuermeln","setup":{},"teams":{"red":1,"yellow":2,"blue":3,"green":4,"purple":5},"track":1,"billing":null,"winner":null}',874913441);
CREATE TABLE "teams" (
   "id" INTEGER PRIMARY KEY,
   "body" TEXT,
   "crc" INTEGER
);
INSERT INTO "teams" VALUES(1,'{"colour":"red","crew":{"hats":[1,2,3,4,5,6,7],"setter":null,"stand_ins":{}},"name":"","people":{},"race":null}',3960080905);
INSERT INTO "teams" VALUES(2,'{"colour":"yellow","crew":{"hats":[1,2,3,4,5,6,7],"setter":null,"stand_ins":{}},"name":"","people":{},"race":null}',1852759977);
INSERT INTO "teams" VALUES(3,'{"colour":"blue","crew":{"hats":[1,2,3,4,5,6,7],"setter":null,"stand_ins":{}},"name":"","people":{},"race":null}',2476661508);
INSERT INTO "teams" VALUES(4,'{"colour":"green","crew":{"hats":[1,2,3,4,5,6,7],"setter":null,"stand_ins":{}},"name":"","people":{},"race":null}',2571344817);
INSERT INTO "teams" VALUES(5,'{"colour":"purple","crew":{"hats":[1,2,3,4,5,6,7],"setter":null,"stand_ins":{}},"name":"","people":{},"race":null}',97417065);
CREATE TABLE "tracks" (
   "id" INTEGER PRIMARY KEY,
   "body" TEXT,
   "crc" INTEGER
);
INSERT INTO "tracks" VALUES(1,'{"race":null,"practice":-1,"screen":"race","course":null}',3450232350);
CREATE UNIQUE INDEX "idx__sqlite_migrations_migration_set_name"
    ON "_sqlite_migrations" ("migration_set", "name");
CREATE INDEX "idx_log_race"
    ON "log" ("race");
DELETE FROM "sqlite_sequence";
INSERT INTO "sqlite_sequence" VALUES('log',9);
COMMIT;
