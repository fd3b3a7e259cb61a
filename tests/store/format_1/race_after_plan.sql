-- Saved by release 1.0.0. Its keys were made for this file alone. Never edit it.
-- Teams were planned, and then a race of nameless teams was started.
-- shown: {"races":{"1":{"winner":null,"phase":"bidding","turn":1,"step":"3.1","pad":[],"names":{"red":{"2":"Quentin"}},"lines":{"red":[1,2,3],"yellow":[1,2,3],"blue":[1,2,3]},"sealed":{"red":"6"}}},"people":{"1":"Maria","2":"Tom","3":"Aylin","4":"Jonas","5":"Mei","6":"Omar","7":"Quentin"}}
PRAGMA application_id = 1476162157;
PRAGMA user_version = 1;
BEGIN TRANSACTION;
CREATE TABLE "_sqlite_migrations" (
   "id" INTEGER PRIMARY KEY,
   "migration_set" TEXT,
   "name" TEXT,
   "applied_at" TEXT
);
INSERT INTO "_sqlite_migrations" VALUES(1,'wuermeln','format_1','2027-01-02 06:30:40.134725+00:00');
CREATE TABLE "fixtures" (
   "id" INTEGER PRIMARY KEY,
   "body" TEXT,
   "crc" INTEGER
);
INSERT INTO "fixtures" VALUES(1,'{"stage":"series","round":1,"number":1,"teams":[1,2],"winners_of":[],"race":null}',2868271583);
CREATE TABLE "keys" (
   "id" TEXT PRIMARY KEY,
   "body" TEXT,
   "crc" INTEGER
);
INSERT INTO "keys" VALUES('jl1qT6wZVZ4EhJgz8k5feW','{"role":"referee","number":1}',1411339021);
INSERT INTO "keys" VALUES('Sop1Jn8is76aOzPoZjLEpp','{"role":"referee","number":2}',3470652997);
INSERT INTO "keys" VALUES('30HfxxUwRWhhQShl8IYWhn','{"role":"watch","number":1}',409015837);
INSERT INTO "keys" VALUES('HiF11vcT0FR90PzJiF9ppp','{"role":"watch","number":2}',3293465207);
INSERT INTO "keys" VALUES('0W6NztQjSNEJ8weEp6IoNQ','{"role":"signup","number":1}',3747594063);
INSERT INTO "keys" VALUES('mp7qQlvjiEYe7FOFBJIpw6','{"role":"team","number":1}',2878696582);
INSERT INTO "keys" VALUES('2VxQTCm62MtCVqZOaSRWAe','{"role":"team","number":2}',4243109834);
INSERT INTO "keys" VALUES('4oQeyUE96uVQcFKbfR6tUz','{"role":"team","number":3}',639506661);
INSERT INTO "keys" VALUES('EcOK3TFHKcRsuxRD5DLSsf','{"role":"team","number":4}',1692413357);
INSERT INTO "keys" VALUES('4WtwyVFM9eEwdwAybZHRre','{"role":"team","number":5}',3137007463);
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
INSERT INTO "log" VALUES(1,'referee:1','c694fed974f469b3','add_people',NULL,NULL,1798862946.0,260765180);
INSERT INTO "log" VALUES(2,'referee:1','041f5cd25dcfb7d3','form_teams',NULL,NULL,1798862953.0,2493045191);
INSERT INTO "log" VALUES(3,'referee:1','760acefbdcea6435','start',1,'[{"type":"started","settings":{"format":"live","assistants":false,"extra_dice":"fixed","dice_count":2,"real_dice":false,"fixed":["3","4"],"seats":[["red"],["yellow"],["blue"]]},"worms":{"red":{"line":[1,2,3],"holder":1,"last_hat":3},"yellow":{"line":[1,2,3],"holder":1,"last_hat":3},"blue":{"line":[1,2,3],"holder":1,"last_hat":3}},"blocked":["3","4"]}]',1798862960.0,1130868467);
INSERT INTO "log" VALUES(4,'referee:1','27acf6cd1b1a4289','rename',NULL,NULL,1798862967.0,3754411217);
INSERT INTO "log" VALUES(5,'team:3','cce48db59348dad7','bid',1,'[{"type":"bid_placed","worm":"red","face":"6"}]',1798862974.0,1543552252);
CREATE TABLE "options" (
   "id" INTEGER PRIMARY KEY,
   "body" TEXT,
   "crc" INTEGER
);
INSERT INTO "options" VALUES(1,'{"watchers_see":"first_names","units":"m","room_m":null,"signup_open":false,"countdown":0,"assistants":false,"extra_dice":"fixed","blocked":[],"dice":"app","address":"","url":"http://hall.test","stale_url":"","last_person":7}',63683222);
CREATE TABLE "people" (
   "id" INTEGER PRIMARY KEY,
   "body" TEXT,
   "crc" INTEGER
);
INSERT INTO "people" VALUES(1,'{"name":"Maria","span_cm":null,"height_cm":null,"kind":null,"group":"","team":""}',321761858);
INSERT INTO "people" VALUES(2,'{"name":"Tom","span_cm":null,"height_cm":null,"kind":null,"group":"","team":""}',2036133956);
INSERT INTO "people" VALUES(3,'{"name":"Aylin","span_cm":null,"height_cm":null,"kind":null,"group":"","team":""}',1351688367);
INSERT INTO "people" VALUES(4,'{"name":"Jonas","span_cm":null,"height_cm":null,"kind":null,"group":"","team":""}',2582990105);
INSERT INTO "people" VALUES(5,'{"name":"Mei","span_cm":null,"height_cm":null,"kind":null,"group":"","team":""}',3942301198);
INSERT INTO "people" VALUES(6,'{"name":"Omar","span_cm":null,"height_cm":null,"kind":null,"group":"","team":""}',1367128790);
INSERT INTO "people" VALUES(7,'{"name":"Quentin","span_cm":null,"height_cm":null,"kind":null,"group":"","team":""}',3706272404);
CREATE TABLE "races" (
   "id" INTEGER PRIMARY KEY,
   "body" TEXT,
   "crc" INTEGER
);
INSERT INTO "races" VALUES(1,'{"game":"wuermeln","setup":{"worms":[{"colour":"red","size":3},{"colour":"yellow","size":3},{"colour":"blue","size":3}]},"teams":{"red":3,"yellow":4,"blue":5},"track":1,"billing":null,"winner":null}',2915242965);
CREATE TABLE "teams" (
   "id" INTEGER PRIMARY KEY,
   "body" TEXT,
   "crc" INTEGER
);
INSERT INTO "teams" VALUES(1,'{"colour":"red","crew":{"hats":[1,2,3],"setter":null,"stand_ins":{}},"name":"","people":{"1":1,"2":2,"3":3},"race":null}',705944493);
INSERT INTO "teams" VALUES(2,'{"colour":"yellow","crew":{"hats":[1,2,3],"setter":null,"stand_ins":{}},"name":"","people":{"1":4,"2":5,"3":6},"race":null}',4184257739);
INSERT INTO "teams" VALUES(3,'{"colour":"red","crew":{"hats":[1,2,3],"setter":null,"stand_ins":{}},"name":"","people":{"2":7},"race":1}',4277416397);
INSERT INTO "teams" VALUES(4,'{"colour":"yellow","crew":{"hats":[1,2,3],"setter":null,"stand_ins":{}},"name":"","people":{},"race":1}',542617534);
INSERT INTO "teams" VALUES(5,'{"colour":"blue","crew":{"hats":[1,2,3],"setter":null,"stand_ins":{}},"name":"","people":{},"race":1}',3325796282);
CREATE TABLE "tracks" (
   "id" INTEGER PRIMARY KEY,
   "body" TEXT,
   "crc" INTEGER
);
INSERT INTO "tracks" VALUES(1,'{"race":1,"practice":null,"screen":"race","course":{"length_m":17.8,"team_m":5.1,"floor_m":24.9,"hold":"hands","paces":24,"segment_m":1.7,"shortened":false,"fits":true}}',639170904);
INSERT INTO "tracks" VALUES(2,'{"race":null,"practice":null,"screen":"race","course":{"length_m":17.8,"team_m":5.1,"floor_m":24.9,"hold":"hands","paces":24,"segment_m":1.7,"shortened":false,"fits":true}}',1484678504);
CREATE UNIQUE INDEX "idx__sqlite_migrations_migration_set_name"
    ON "_sqlite_migrations" ("migration_set", "name");
CREATE INDEX "idx_log_race"
    ON "log" ("race");
DELETE FROM "sqlite_sequence";
INSERT INTO "sqlite_sequence" VALUES('log',5);
COMMIT;
