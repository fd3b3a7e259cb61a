-- Saved by release 1.0.0. Its keys were made for this file alone. Never edit it.
-- Course 2 practises with the teams of heat 1, which course 1 has started.
-- shown: {"races":{"-3":{"winner":null,"phase":"bidding","turn":1,"step":"3.1","pad":[],"names":{"red":{"1":"Maria","2":"Tom","3":"Aylin"},"yellow":{"1":"Jonas","2":"Mei","3":"Omar"}},"lines":{"red":[1,2,3],"yellow":[1,2,3]},"sealed":{}},"1":{"winner":null,"phase":"bidding","turn":1,"step":"4.1","pad":[],"names":{"red":{"1":"Maria","2":"Tom","3":"Aylin"},"yellow":{"1":"Jonas","2":"Mei","3":"Omar"}},"lines":{"red":[1,2,3],"yellow":[1,2,3]},"sealed":{"red":"6"}}},"people":{"1":"Maria","2":"Tom","3":"Aylin","4":"Jonas","5":"Mei","6":"Omar","7":"Greta","8":"Luca","9":"Zoë","10":"Felix","11":"Nadia","12":"Paul"}}
PRAGMA application_id = 1476162157;
PRAGMA user_version = 1;
BEGIN TRANSACTION;
CREATE TABLE "_sqlite_migrations" (
   "id" INTEGER PRIMARY KEY,
   "migration_set" TEXT,
   "name" TEXT,
   "applied_at" TEXT
);
INSERT INTO "_sqlite_migrations" VALUES(1,'wuermeln','format_1','2027-01-02 06:30:39.995284+00:00');
CREATE TABLE "fixtures" (
   "id" INTEGER PRIMARY KEY,
   "body" TEXT,
   "crc" INTEGER
);
INSERT INTO "fixtures" VALUES(1,'{"stage":"heat","round":1,"number":1,"teams":[1,2],"winners_of":[],"race":1}',367520255);
INSERT INTO "fixtures" VALUES(2,'{"stage":"heat","round":1,"number":2,"teams":[3,4],"winners_of":[],"race":null}',2856511292);
INSERT INTO "fixtures" VALUES(3,'{"stage":"final","round":2,"number":1,"teams":[],"winners_of":[1,2],"race":null}',784182683);
CREATE TABLE "keys" (
   "id" TEXT PRIMARY KEY,
   "body" TEXT,
   "crc" INTEGER
);
INSERT INTO "keys" VALUES('FvFHMSlL4MvfVIWKo6RQbT','{"role":"referee","number":1}',2550146945);
INSERT INTO "keys" VALUES('I2G8W9azZOPk6Tc4UKKW4b','{"role":"referee","number":2}',387457742);
INSERT INTO "keys" VALUES('QSdDyclRMVJbk6EJKi4gPd','{"role":"watch","number":1}',1044410295);
INSERT INTO "keys" VALUES('5FqmoCXZCYZZUqjpLeoqaE','{"role":"watch","number":2}',309812288);
INSERT INTO "keys" VALUES('dbNXDvnt083QAd63zJw7N5','{"role":"signup","number":1}',2309801468);
INSERT INTO "keys" VALUES('ClNF1h7k2yn1KvJRBTwn4e','{"role":"team","number":1}',633697887);
INSERT INTO "keys" VALUES('8z5qSdq6OZCddrJxllUL4u','{"role":"team","number":2}',936315824);
INSERT INTO "keys" VALUES('WlkIASVfDvOtBsS9YxCtbq','{"role":"team","number":3}',1402911713);
INSERT INTO "keys" VALUES('S85sNIf8AD3DV9VUY3ww32','{"role":"team","number":4}',3828578610);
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
INSERT INTO "log" VALUES(1,'referee:1','9184469b51706c9f','add_people',NULL,NULL,1798862820.0,924804649);
INSERT INTO "log" VALUES(2,'referee:1','887116a498cf3cdf','form_teams',NULL,NULL,1798862827.0,2775948791);
INSERT INTO "log" VALUES(3,'referee:2','bab5c2b0bc746889','practise',-3,'[{"type":"started","settings":{"format":"live","assistants":false,"extra_dice":"fixed","dice_count":2,"real_dice":false,"fixed":["3","4"],"seats":[["red"],["yellow"]]},"worms":{"red":{"line":[1,2,3],"holder":1,"last_hat":3},"yellow":{"line":[1,2,3],"holder":1,"last_hat":3}},"blocked":["3","4"]}]',1798862834.0,2740056526);
INSERT INTO "log" VALUES(4,'referee:1','24536666b9d8dc98','start_fixture',1,'[{"type":"started","settings":{"format":"live","assistants":false,"extra_dice":"fixed","dice_count":2,"real_dice":false,"fixed":["3","4"],"seats":[["red"],["yellow"]]},"worms":{"red":{"line":[1,2,3],"holder":1,"last_hat":3},"yellow":{"line":[1,2,3],"holder":1,"last_hat":3}},"blocked":["3","4"]}]',1798862841.0,2136681861);
INSERT INTO "log" VALUES(5,'team:1','1fb40a156cadf1a8','bid',1,'[{"type":"bid_placed","worm":"red","face":"6"}]',1798862848.0,3835751188);
CREATE TABLE "options" (
   "id" INTEGER PRIMARY KEY,
   "body" TEXT,
   "crc" INTEGER
);
INSERT INTO "options" VALUES(1,'{"watchers_see":"first_names","units":"m","room_m":null,"signup_open":false,"countdown":0,"assistants":false,"extra_dice":"fixed","blocked":[],"dice":"app","address":"","url":"http://hall.test","stale_url":"","last_person":12}',2528456895);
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
INSERT INTO "people" VALUES(7,'{"name":"Greta","span_cm":null,"height_cm":null,"kind":null,"group":"","team":""}',1571646973);
INSERT INTO "people" VALUES(8,'{"name":"Luca","span_cm":null,"height_cm":null,"kind":null,"group":"","team":""}',3370979529);
INSERT INTO "people" VALUES(9,'{"name":"Zoë","span_cm":null,"height_cm":null,"kind":null,"group":"","team":""}',2219215206);
INSERT INTO "people" VALUES(10,'{"name":"Felix","span_cm":null,"height_cm":null,"kind":null,"group":"","team":""}',3598818818);
INSERT INTO "people" VALUES(11,'{"name":"Nadia","span_cm":null,"height_cm":null,"kind":null,"group":"","team":""}',3339432951);
INSERT INTO "people" VALUES(12,'{"name":"Paul","span_cm":null,"height_cm":null,"kind":null,"group":"","team":""}',3188719035);
CREATE TABLE "races" (
   "id" INTEGER PRIMARY KEY,
   "body" TEXT,
   "crc" INTEGER
);
INSERT INTO "races" VALUES(-3,'{"game":"wuermeln","setup":{"worms":[{"colour":"red"},{"colour":"yellow"}],"assistants":false,"extra_dice":"fixed","dice":"app"},"teams":{"red":1,"yellow":2},"track":2,"billing":null,"winner":null}',963172736);
INSERT INTO "races" VALUES(1,'{"game":"wuermeln","setup":{"worms":[{"colour":"red"},{"colour":"yellow"}],"assistants":false,"extra_dice":"fixed","dice":"app"},"teams":{"red":1,"yellow":2},"track":1,"billing":["heat",1],"winner":null}',696231479);
CREATE TABLE "teams" (
   "id" INTEGER PRIMARY KEY,
   "body" TEXT,
   "crc" INTEGER
);
INSERT INTO "teams" VALUES(1,'{"colour":"red","crew":{"hats":[1,2,3],"setter":null,"stand_ins":{}},"name":"","people":{"1":1,"2":2,"3":3},"race":1}',1619409157);
INSERT INTO "teams" VALUES(2,'{"colour":"yellow","crew":{"hats":[1,2,3],"setter":null,"stand_ins":{}},"name":"","people":{"1":4,"2":5,"3":6},"race":1}',4292145524);
INSERT INTO "teams" VALUES(3,'{"colour":"red","crew":{"hats":[1,2,3],"setter":null,"stand_ins":{}},"name":"","people":{"1":7,"2":8,"3":9},"race":null}',3248850378);
INSERT INTO "teams" VALUES(4,'{"colour":"yellow","crew":{"hats":[1,2,3],"setter":null,"stand_ins":{}},"name":"","people":{"1":10,"2":11,"3":12},"race":null}',1151836656);
CREATE TABLE "tracks" (
   "id" INTEGER PRIMARY KEY,
   "body" TEXT,
   "crc" INTEGER
);
INSERT INTO "tracks" VALUES(1,'{"race":1,"practice":null,"screen":"race","course":{"length_m":17.8,"team_m":5.1,"floor_m":24.9,"hold":"hands","paces":24,"segment_m":1.7,"shortened":false,"fits":true}}',639170904);
INSERT INTO "tracks" VALUES(2,'{"race":null,"practice":-3,"screen":"race","course":{"length_m":17.8,"team_m":5.1,"floor_m":24.9,"hold":"hands","paces":24,"segment_m":1.7,"shortened":false,"fits":true}}',3701814761);
CREATE UNIQUE INDEX "idx__sqlite_migrations_migration_set_name"
    ON "_sqlite_migrations" ("migration_set", "name");
CREATE INDEX "idx_log_race"
    ON "log" ("race");
DELETE FROM "sqlite_sequence";
INSERT INTO "sqlite_sequence" VALUES('log',5);
COMMIT;
