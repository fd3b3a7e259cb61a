-- Saved by release 1.0.0. Its keys were made for this file alone. Never edit it.
-- A race was reopened after its rematch had started, and a new game was begun.
-- shown: {"races":{"1":{"winner":null,"phase":"bidding","turn":1,"step":"1.3","pad":[],"names":{"red":{"4":"Quentin"}},"lines":{"red":[1,2,3,4],"yellow":[1,2,3]},"sealed":{}},"2":{"winner":null,"phase":"bidding","turn":1,"step":"4.1","pad":[],"names":{"red":{"4":"Quentin","5":"Wanda"}},"lines":{"red":[1,2,3,4,5],"yellow":[1,2,3]},"sealed":{"red":"6"}},"3":{"winner":null,"phase":"bidding","turn":1,"step":"8.1","pad":[],"names":{},"lines":{"red":[1,2,3],"yellow":[1,2,3]},"sealed":{}}},"people":{"1":"Quentin","2":"Wanda"}}
PRAGMA application_id = 1476162157;
PRAGMA user_version = 1;
BEGIN TRANSACTION;
CREATE TABLE "_sqlite_migrations" (
   "id" INTEGER PRIMARY KEY,
   "migration_set" TEXT,
   "name" TEXT,
   "applied_at" TEXT
);
INSERT INTO "_sqlite_migrations" VALUES(1,'wuermeln','format_1','2027-01-02 06:30:40.172035+00:00');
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
INSERT INTO "keys" VALUES('NxzlLE2RgBAHq6991iTZPa','{"role":"referee","number":1}',2404501575);
INSERT INTO "keys" VALUES('fIXeeg440lG2We42ES4Pij','{"role":"referee","number":2}',2865649927);
INSERT INTO "keys" VALUES('tezOhtQF1qydp254TVULeL','{"role":"watch","number":1}',414185578);
INSERT INTO "keys" VALUES('TSJSyl3MPgwD0hLaGU3rBJ','{"role":"watch","number":2}',2995799313);
INSERT INTO "keys" VALUES('zSrKxMVGpNSGTHWv6kM8BQ','{"role":"signup","number":1}',1366087191);
INSERT INTO "keys" VALUES('1rina1OpiOi05OC53NcfJK','{"role":"team","number":1}',614067072);
INSERT INTO "keys" VALUES('g5WvJ0EhMO1qeGpAakDd35','{"role":"team","number":2}',2882349142);
INSERT INTO "keys" VALUES('1ytXzJjYDs1R3XLS6mHywr','{"role":"team","number":3}',4186826735);
INSERT INTO "keys" VALUES('hJOklqPYOTmwESJoGMcyX2','{"role":"team","number":4}',3809924007);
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
INSERT INTO "log" VALUES(1,'referee:1','6f9347ca59a4d272','start',1,'[{"type":"started","settings":{"format":"live","assistants":false,"extra_dice":"fixed","dice_count":2,"real_dice":false,"fixed":["3","4"],"seats":[["red"],["yellow"]]},"worms":{"red":{"line":[1,2,3],"holder":1,"last_hat":3},"yellow":{"line":[1,2,3],"holder":1,"last_hat":3}},"blocked":["3","4"]}]',1798862981.0,3797252123);
INSERT INTO "log" VALUES(2,'referee:1','277ca9e5c040419a','arrive',1,'[{"type":"regrouped","change":"arrive","worm":"red","after":{"line":[1,2,3,4],"holder":1,"last_hat":4,"stand_ins":{"4":1}}}]',1798862988.0,3471427692);
INSERT INTO "log" VALUES(3,'referee:1','11cc51b1408e7db4','win',1,'[{"type":"won","worm":"red","by_decision":true}]',1798862995.0,928808266);
INSERT INTO "log" VALUES(4,'referee:1','70ce0cc3ce77ebbb','rematch',2,'[{"type":"started","settings":{"format":"live","assistants":false,"extra_dice":"fixed","dice_count":2,"real_dice":false,"fixed":["3","4"],"seats":[["red"],["yellow"]]},"worms":{"red":{"line":[1,2,3,4],"holder":1,"last_hat":4,"stand_ins":{"4":1}},"yellow":{"line":[1,2,3],"holder":1,"last_hat":3}},"blocked":["3","4"]}]',1798863002.0,1479374482);
INSERT INTO "log" VALUES(5,'referee:1','6489f00a683987fc','arrive',2,'[{"type":"regrouped","change":"arrive","worm":"red","after":{"line":[1,2,3,4,5],"holder":1,"last_hat":5,"stand_ins":{"4":1,"5":2}}}]',1798863009.0,922729053);
INSERT INTO "log" VALUES(6,'team:1','7ef3d8759ddf378e','bid',2,'[{"type":"bid_placed","worm":"red","face":"6"}]',1798863016.0,432932806);
INSERT INTO "log" VALUES(7,'referee:1','339e129a7cbd6afc','undo',1,'[{"type":"undone","serials":[],"closed":[],"votes":{"red":{}},"foreseen":{}}]',1798863023.0,836456131);
INSERT INTO "log" VALUES(8,'referee:1','563065543863f997','start',3,'[{"type":"started","settings":{"format":"live","assistants":false,"extra_dice":"fixed","dice_count":2,"real_dice":false,"fixed":["3","4"],"seats":[["red"],["yellow"]]},"worms":{"red":{"line":[1,2,3],"holder":1,"last_hat":3},"yellow":{"line":[1,2,3],"holder":1,"last_hat":3}},"blocked":["3","4"]}]',1798863030.0,1206779493);
CREATE TABLE "options" (
   "id" INTEGER PRIMARY KEY,
   "body" TEXT,
   "crc" INTEGER
);
INSERT INTO "options" VALUES(1,'{"watchers_see":"first_names","units":"m","room_m":null,"signup_open":false,"countdown":0,"assistants":false,"extra_dice":"fixed","blocked":[],"dice":"app","address":"","url":"http://hall.test","stale_url":"","last_person":2}',2126270163);
CREATE TABLE "people" (
   "id" INTEGER PRIMARY KEY,
   "body" TEXT,
   "crc" INTEGER
);
INSERT INTO "people" VALUES(1,'{"name":"Quentin","span_cm":null,"height_cm":null,"kind":null,"group":"","team":""}',3857576338);
INSERT INTO "people" VALUES(2,'{"name":"Wanda","span_cm":null,"height_cm":null,"kind":null,"group":"","team":""}',2848930090);
CREATE TABLE "races" (
   "id" INTEGER PRIMARY KEY,
   "body" TEXT,
   "crc" INTEGER
);
INSERT INTO "races" VALUES(1,'{"game":"wuermeln","setup":{"worms":[{"colour":"red","size":3},{"colour":"yellow","size":3}]},"teams":{"red":1,"yellow":2},"track":1,"billing":null,"winner":null}',32608318);
INSERT INTO "races" VALUES(2,'{"game":"wuermeln","setup":{"worms":[{"colour":"red","size":3},{"colour":"yellow","size":3}]},"teams":{"red":1,"yellow":2},"track":1,"billing":null,"winner":null}',726544723);
INSERT INTO "races" VALUES(3,'{"game":"wuermeln","setup":{"worms":[{"colour":"red","size":3},{"colour":"yellow","size":3}]},"teams":{"red":3,"yellow":4},"track":1,"billing":null,"winner":null}',3206359020);
CREATE TABLE "teams" (
   "id" INTEGER PRIMARY KEY,
   "body" TEXT,
   "crc" INTEGER
);
INSERT INTO "teams" VALUES(1,'{"colour":"red","crew":{"hats":[1,2,3],"setter":null,"stand_ins":{}},"name":"","people":{},"race":2}',3732839224);
INSERT INTO "teams" VALUES(2,'{"colour":"yellow","crew":{"hats":[1,2,3],"setter":null,"stand_ins":{}},"name":"","people":{},"race":2}',2707109536);
INSERT INTO "teams" VALUES(3,'{"colour":"red","crew":{"hats":[1,2,3],"setter":null,"stand_ins":{}},"name":"","people":{},"race":3}',1908760738);
INSERT INTO "teams" VALUES(4,'{"colour":"yellow","crew":{"hats":[1,2,3],"setter":null,"stand_ins":{}},"name":"","people":{},"race":3}',308399420);
CREATE TABLE "tracks" (
   "id" INTEGER PRIMARY KEY,
   "body" TEXT,
   "crc" INTEGER
);
INSERT INTO "tracks" VALUES(1,'{"race":3,"practice":null,"screen":"race","course":null}',2133676629);
CREATE UNIQUE INDEX "idx__sqlite_migrations_migration_set_name"
    ON "_sqlite_migrations" ("migration_set", "name");
CREATE INDEX "idx_log_race"
    ON "log" ("race");
DELETE FROM "sqlite_sequence";
INSERT INTO "sqlite_sequence" VALUES('log',8);
COMMIT;
